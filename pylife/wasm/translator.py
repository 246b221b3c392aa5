"""Translates functions that are written in `language`, in one pass over their syntax trees."""

import ast
import inspect
from collections.abc import Callable, Sequence
from functools import cache
from types import NoneType
from typing import Any, NamedTuple, get_type_hints

from pylife.wasm import encoding as op
from pylife.wasm.encoding import I32, I64, V128, Function, constant, unsigned
from pylife.wasm.language import (
    INLINED,
    INSTRUCTIONS,
    Long,
    MemoryView,
    Octet,
    Struct,
    Vector,
    shuffle,
)

_OPERATORS: dict[type[ast.AST], dict[bytes, bytes]] = {
    ast.Add: {I32: op.ADD, I64: b"\x7c"},
    ast.Sub: {I32: b"\x6b", I64: b"\x7d"},
    ast.Mult: {I32: b"\x6c", I64: b"\x7e"},
    ast.BitAnd: {I32: b"\x71", I64: b"\x83", V128: op.VECTOR_AND},
    ast.BitOr: {I32: b"\x72", I64: b"\x84", V128: op.VECTOR_OR},
    ast.BitXor: {I32: b"\x73", I64: b"\x85", V128: op.VECTOR_XOR},
    ast.LShift: {I32: op.LEFT, I64: b"\x86", V128: op.VECTOR_LEFT},
    ast.RShift: {I32: b"\x76", I64: b"\x88", V128: op.VECTOR_RIGHT},
    ast.Eq: {I32: b"\x46", I64: b"\x51"},
    ast.NotEq: {I32: b"\x47", I64: b"\x52"},
    ast.Lt: {I32: op.LESS},
    ast.Gt: {I32: b"\x4a"},
    ast.LtE: {I32: b"\x4c"},
    ast.GtE: {I32: b"\x4e"},
}
_LOADS = {I32: op.LOAD_WORD, I64: b"\x29", V128: op.LOAD_VECTOR}
_STORES = {I32: op.STORE_WORD, I64: b"\x37", V128: op.STORE_VECTOR}
_CONVERSIONS = {(I32, I32): b"", (I64, I64): b"", (I32, I64): b"\xad", (I64, I32): b"\xa7"}


class Value(NamedTuple):
    """Code that leaves a value on the stack."""

    code: bytes
    type: type

    @property
    def kinds(self) -> bytes:
        return _kinds(self.type)


class Variable(NamedTuple):
    local: int
    type: type

    @property
    def value(self) -> Value:
        return Value(op.GET_LOCAL + unsigned(self.local), self.type)

    @property
    def pop(self) -> bytes:
        """Code that takes its new value from the stack."""
        return op.SET_LOCAL + unsigned(self.local)


class Place(NamedTuple):
    """A value in memory, `offset` bytes after the address that the code leaves on the stack."""

    address: bytes
    offset: int
    type: type

    def load(self) -> Value:
        opcode = op.LOAD_OCTET if self.type is Octet else _LOADS[_kinds(self.type)]
        return Value(self.address + op.access(opcode, self.offset), self.type)

    def store(self, value: Value) -> bytes:
        opcode = op.STORE_OCTET if self.type is Octet else _STORES[_kinds(self.type)]
        return self.address + value.code + op.access(opcode, self.offset)


def translate(exported: Sequence[Callable[..., object]]) -> list[Function]:
    """These functions, exported by their names, and then all that they call."""
    wanted, functions = list(exported), []
    for source in wanted:  # it grows as calls are met
        kinds = bytearray()
        body = _Body(source, wanted, kinds)
        count = len(kinds)
        code = body.code()
        name = source.__name__ if source in exported else None
        results = _kinds(body.result)
        functions.append(Function(bytes(kinds[:count]), results, bytes(kinds[count:]), code, name))
    return functions


class _Body:
    """One function, or one inlined call of it. `kinds` are the locals of whatever holds it."""

    def __init__(self, source: Any, wanted: list[Callable[..., object]], kinds: bytearray) -> None:
        self._source, self._wanted, self._kinds = source, wanted, kinds
        *parameters, (_, self.result) = _hints(source).items()
        self._variables = {name: self._new_variable(hint) for name, hint in parameters}
        self._depth = 0  # of the blocks that a `return` has to leave

    def code(self) -> bytes:
        *statements, last = _statements(self._source)
        if isinstance(last, ast.Return) and last.value:
            return self._block(statements) + self._expression(last.value, self.result).code
        return self._block([*statements, last]) + op.UNREACHABLE * (self.result is not NoneType)

    def inlined(self) -> bytes:
        """The code for a caller who has put the arguments on the stack."""
        arguments = b"".join(each.pop for each in reversed(self._variables.values()))
        return arguments + op.BLOCK + (_kinds(self.result) or op.NO_VALUE) + self.code() + op.END

    def _block(self, statements: Sequence[ast.stmt], deeper: int = 0) -> bytes:
        self._depth += deeper
        code = b"".join(map(self._statement, statements))
        self._depth -= deeper
        return code

    def _statement(self, node: ast.stmt) -> bytes:
        match node:
            case ast.Expr(ast.Constant(str())):
                return b""
            case ast.Expr(call):
                return self._expression(call, NoneType).code
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(sources)):
                values = [self._expression(source) for source in sources]
                pairs = reversed(list(zip(targets, values, strict=True)))
                pops = (self._variable(target, value).pop for target, value in pairs)
                return b"".join(value.code for value in values) + b"".join(pops)
            case ast.Assign([target], source) | ast.AnnAssign(target, _, ast.expr() as source):
                return self._assignment(target, self._expression(source))
            case ast.AugAssign(target, operator, source):
                return self._assignment(target, self._operation(target, operator, source))
            case ast.If(test, yes, no):
                branches = self._block(yes, 1) + op.ELSE + self._block(no, 1)
                return self._expression(test, int).code + op.IF + op.NO_VALUE + branches + op.END
            case ast.While(test, body, []):
                return _loop(self._expression(test, int).code, self._block(body, 2))
            case ast.For(counter, ast.Call(ast.Name("range"), [start, stop, *step]), body, []):
                return self._range_loop(counter, start, stop, step or [ast.Constant(1)], body)
            case ast.Return(result):
                code = self._expression(result, self.result).code if result else b""
                return code + op.BRANCH + unsigned(self._depth)
        raise self._refusal(node)

    def _range_loop(
        self,
        counter: ast.expr,
        start: ast.expr,
        stop: ast.expr,
        step: Sequence[ast.expr],
        body: list[ast.stmt],
    ) -> bytes:
        stride, end = self._constant(step[0]), self._new_variable(int)
        if not stride:
            raise self._refusal(step[0])
        setup = self._expression(stop, int).code + end.pop
        setup += self._assignment(counter, Value(self._expression(start, int).code, int))
        short_of = _OPERATORS[ast.Lt if stride > 0 else ast.Gt][I32]
        test = self._expression(counter).code + end.value.code + short_of
        advance = self._assignment(counter, self._operation(counter, ast.Add(), step[0]))
        return setup + _loop(test, self._block(body, 2) + advance)

    def _assignment(self, target: ast.expr, value: Value) -> bytes:
        if isinstance(target, ast.Name):
            return value.code + self._variable(target, value).pop
        place = self._place(target)
        return place.store(self._checked(target, value, place.type))

    def _expression(self, node: ast.expr, expected: type | None = None) -> Value:
        if (number := self._constant(node)) is not None:
            kind = Long if expected is Long else type(number)
            return Value(constant(number, _kinds(kind)), kind)
        value = self._computed(node)
        return self._checked(node, value, expected) if expected else value

    def _computed(self, node: ast.expr) -> Value:
        match node:
            case ast.Name(name) if name in self._variables:
                return self._variables[name].value
            case ast.Attribute() | ast.Subscript():
                return self._place(node).load()
            case ast.BinOp(left, operator, right):
                return self._operation(left, operator, right)
            case ast.Compare(left, [comparison], [right]):
                return self._operation(left, comparison, right)._replace(type=bool)
            case ast.UnaryOp(ast.Not(), operand):
                return Value(self._expression(operand, int).code + op.IS_ZERO, bool)
            case ast.IfExp(test, yes, no):
                first_choice = self._expression(yes)
                second_choice = self._expression(no, first_choice.type)
                return _choice(self._expression(test, int), first_choice, second_choice)
            case ast.BoolOp(logic, [left, *rest]):
                value, kept = self._expression(left, int), self._new_variable(int)
                other = self._expression(ast.BoolOp(logic, rest) if rest[1:] else rest[0], int)
                tested = Value(value.code + op.TEE_LOCAL + unsigned(kept.local), int)
                choices = (kept.value, other) if isinstance(logic, ast.Or) else (other, kept.value)
                return _choice(tested, *choices)._replace(type=other.type)
            case ast.Call(ast.Name(name), arguments, []):
                return self._call(self._global(name), arguments)
        raise self._refusal(node)

    def _operation(self, left: ast.expr, operator: ast.AST, right: ast.expr) -> Value:
        a = self._expression(left)
        shifts_lanes = a.type is Vector and isinstance(operator, ast.LShift | ast.RShift)
        b = self._expression(right, int if shifts_lanes else a.type)
        if not (opcode := _OPERATORS.get(type(operator), {}).get(a.kinds)):
            raise self._refusal(left, f"has no operator {type(operator).__name__}")
        return Value(a.code + b.code + opcode, int if a.kinds == I32 else a.type)

    def _call(self, callee: Any, arguments: list[ast.expr]) -> Value:
        if callee is shuffle:
            picks = op.shuffle_code([self._constant(lane) for lane in arguments[2:]])
            return Value(self._arguments(arguments[:2], [Vector] * 2) + picks, Vector)
        if isinstance(callee, type) and issubclass(callee, int):
            value = self._expression(arguments[0])
            return Value(value.code + _CONVERSIONS[value.kinds, _kinds(callee)], callee)
        parameters = dict(_hints(callee))
        result = parameters.pop("return")
        code = self._arguments(arguments, list(parameters.values()))
        if callee in INSTRUCTIONS:
            code += INSTRUCTIONS[callee]
        elif callee in INLINED:
            code += _Body(callee, self._wanted, self._kinds).inlined()
        else:
            if callee not in self._wanted:
                self._wanted.append(callee)
            code += op.CALL + unsigned(self._wanted.index(callee))
        return Value(code, result)

    def _arguments(self, nodes: list[ast.expr], types: list[type]) -> bytes:
        return b"".join(self._expression(*pair).code for pair in zip(nodes, types, strict=True))

    def _place(self, node: ast.expr) -> Place:
        match node:
            case ast.Attribute(owner, field):
                address = self._expression(owner)
                if issubclass(address.type, Struct):
                    fields = _hints(address.type)
                    return Place(address.code, 4 * list(fields).index(field), fields[field])
            case ast.Subscript(ast.Name(name), index):
                view: MemoryView[object] = self._global(name)
                if isinstance(index, ast.BinOp) and isinstance(index.op, ast.Add):
                    offset = self._constant(index.right)
                    if offset is not None and offset >= 0:
                        return Place(self._expression(index.left, int).code, offset, view.kind)
                return Place(self._expression(index, int).code, 0, view.kind)
        raise self._refusal(node)

    def _constant(self, node: ast.expr) -> Any:
        """The value of arithmetic on numbers and on names from outside the function, or None."""
        match node:
            case ast.Constant(int(number)):
                return number
            case ast.Name(name) if name not in self._variables:
                return self._global(name)
            case ast.BinOp() | ast.UnaryOp():
                parts = (part for part in ast.iter_child_nodes(node) if isinstance(part, ast.expr))
                if all(self._constant(part) is not None for part in parts):
                    return eval(ast.unparse(node), self._source.__globals__)
        return None

    def _global(self, name: str) -> Any:
        return int if name == "int" else self._source.__globals__[name]

    def _variable(self, target: ast.expr, value: Value) -> Variable:
        if not isinstance(target, ast.Name):
            raise self._refusal(target)
        if target.id not in self._variables:
            self._variables[target.id] = self._new_variable(value.type)
        self._checked(target, value, self._variables[target.id].type)
        return self._variables[target.id]

    def _new_variable(self, kind: type) -> Variable:
        variable = Variable(len(self._kinds), kind)
        self._kinds += _kinds(kind)
        return variable

    def _checked(self, node: ast.expr, value: Value, expected: type) -> Value:
        if value.kinds != _kinds(expected):
            raise self._refusal(node, f"is of type {value.type.__name__}, not {expected.__name__}")
        return value

    def _refusal(self, node: ast.AST, why: str = "cannot be translated") -> TypeError:
        return TypeError(f"In {self._source.__name__}, `{ast.unparse(node)}` {why}.")


def _choice(test: Value, yes: Value, no: Value) -> Value:
    return Value(test.code + op.IF + yes.kinds + yes.code + op.ELSE + no.code + op.END, yes.type)


def _loop(test: bytes, body: bytes) -> bytes:
    """The test stands twice, so that each round takes one branch and not two."""
    rounds = op.LOOP + op.NO_VALUE + body + test + op.BRANCH_IF + unsigned(0) + op.END
    return test + op.IF + op.NO_VALUE + rounds + op.END


def _kinds(hint: type) -> bytes:
    """The WebAssembly value that stands for one of this type, or none for None."""
    return {NoneType: b"", Long: I64, Vector: V128}.get(hint, I32)


_hints: Callable[[Any], dict[str, type]] = cache(get_type_hints)


@cache
def _statements(source: Callable[..., object]) -> list[ast.stmt]:
    (definition,) = ast.parse(inspect.getsource(source)).body
    assert isinstance(definition, ast.FunctionDef)
    return definition.body
