export { BoardBackup as Keeper } from "./backup.js";
