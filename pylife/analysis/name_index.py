"""The catalog's names: see `names.Entry`. Written by `python -m pylife.library.reindex`."""

# ruff: noqa: E501
INDEX = r"""
101	101	B3/S23	64:18x12:49a5330c	10	xp5_g88bb88bb88gz11wp55pw11zckggkllkggkczx66w66
119p4h1v0	119P4H1V0	B3/S23	119:35x19:45d84696	10	xq4_2580eey3ee0852zx39oky1ko93zwcu0333x3330ucz08gbggy3ggbg8zx8vw3x3wv8zwa8b1ggxgg1b8azy2199g991
2-engine-cordership	2-engine Cordership	B3/S23	100:41x49:51c927c4	10	xq96_y8573w8aegvzys33zwg8gyvoozsvv0338gy2442cia049uo239e4z037e8x1z08464ogzy011zy3oozyf51guozyd2451032
25p3h1v0-1	25P3H1V0.1	B3/S23	25:16x5:6c2e1eef	10	xq3_16614e8o4aa82cc2
295p5h1v1	295P5H1V1	B3/S23	295:52x52:1f0263fa	10	xq5_0g84i06owcih1d50gggz02244842102jm4c8zs2hh627sg6cc330ce0m640sz1010sx1wqr38y1sg1e648eczy85444op93a10ho0caiikxsggzyc4dews26oy2dswkjf8ozyihgh20664c011x1tvo0c4zyk3665sjsgooo0gg06tie0go8ozysc511655jm53017aco0a4zyy75135e8421zyzw121
3-engine-cordership	3-engine Cordership	B3/S23	221:63x58:c319019c	10	xq96_ya33zy2ooy0ccimzyc73goozgo042kcy7cga3z1h9hyeo0gzw1yboow13631z0guh07zykgoo488y9goggwko8zyk262ybc1e08bzyqgo042kcy5o48zyq1h9hya24y233zys1yboozyrguh07
30p5h2v0	30P5H2V0	B3/S23	30:13x11:653799cd	10	xq5_88xgxtih8z11dmhmdw111
44p5h2v0	44P5H2V0	B3/S23	44:15x11:2d4dacb2	10	xq5_0sg3pnxnp3gsz4s01tve0evt10s4
56p6h1v0	56P6H1V0	B3/S23	56:26x12:19e54822	10	xq6_eaqqrexcswscxerqqaezy2c330a66a033czy331y213
58p5h1v1	58P5H1V1	B3/S23	58:23x23:8e34b581	10	xq5_ybu2919966zy6gsw25cc03zy2g223zs31l1hg76z1661
60p312	60P312	B3/S23	60:42x42:d1652660	10	xp312_yg33zy1g8gy6ieyag8gzy1121ym121zy2ogg8z33yq844cy033zzy1696yao4y6696zyi11zyg33
a-for-all	A for all	B3/S23	28:10x10:509bf001	10	xp6_g80e55e08gz120ekke021
achims-p144	Achim's p144	B3/S23	42:28x19:3c7268b5	10	xp144_33y18kk8yb33zy8equzy9757wggzccyb1221y1cc
achims-p16	Achim's p16	B3/S23	32:13x13:95076ba1	10	xp16_g8cgx7964z1110gy08kkczw1347y01
acorn	Acorn	B3/S23	7:7x3:297d3bcf	10
aircraft-carrier	Aircraft carrier	B3/S23	6:4x3:5c5a76e7	10	xs6_39c
ak94-gun	AK94 gun	B3/S23	103:38x25:4b1f3b2f	10	source 94	111:38x25:cbfe3677 121:38x25:f561e696 111:38x25:94306f5d 113:38x25:967aacab 124:38x25:fcbf1562 111:38x25:3850cdc8 124:38x25:a2060fdf 125:38x25:b530f04f 120:38x25:c56a377d 113:38x25:2d3fb708 112:38x25:70e53ef9
ants	Ants	B3/S23	216:134x4:edf3b391	10
b-52-bomber	B-52 bomber	B3/S23	85:39x21:6e0a3bc7	10	source 104	87:39x21:f8aea598 80:40x21:21e526e2 86:39x21:6a0916a8 101:40x21:cc23b4ab 92:39x21:5095fadf 85:40x21:5d4bc5a5 85:39x21:592aece3 86:40x21:df9051c2 101:39x21:5b594934 94:40x21:4702c146 87:39x21:a8785246
b-heptomino	B-heptomino	B3/S23	7:4x3:747486fe	10
backrake	Backrake	B3/S23	88:27x18:76bb0887	10	source 8	86:27x18:9732f610 87:27x18:f6b00895 92:27x18:8955293e 89:27x18:8a4a0066
backward-coe-rake	Backward Coe rake	B3/S23	52:17x19:105a658d	10	source 16	68:17x19:05ab600f 66:18x19:7710e9ef 60:17x19:3744c2ac 68:17x19:9f733216
backward-space-rake	Backward space rake	B3/S23	42:23x20:3bd6cd97	10	source 20	69:25x20:d31ab750 59:27x20:1d93f59d 70:23x20:fd362558 73:23x20:d06f7157 66:23x20:3be4db80
baker	Baker	B3/S23	66:64x62:018e8b82	10
bakery	Bakery	B3/S23	28:10x10:368001e4	10	xs28_g88m952g8gz1218kid221
barge	Barge	B3/S23	6:4x4:e2bd2fd0	10	xs6_25a4
beacon	Beacon	B3/S23	6:4x4:5a32f902	10	xp2_318c
beacon-maker	Beacon maker	B3/S23	67:64x63:c8332de8	10
beehive	Beehive	B3/S23	6:4x3:d967ccff	10	xs6_696
beehive-and-dock	Beehive and dock	B3/S23	16:6x7:26a22f7a	10	xs16_j1u0696z11
beehive-with-tail	Beehive with tail	B3/S23	10:6x5:ad7acec2	10	xs10_178kk8
beluchenkos-p37	Beluchenko's p37	B3/S23	124:37x37:c404ad19	10	xp37_y2gy033y733y0gzy02543y130aic0cia03y13452z66x88yj88x66zy23kl2yd2lk3zggx8b021yd120b8xggz11xggy484o0o48y4ggx11zy01243y13011x1103y13421zy733y733
beluchenkos-p51	Beluchenko's p51	B3/S23	112:37x37:564723e8	10	xp51_oo033wgwgggy1gggwgw330oozy04e9130111y11110319e4zy077yf77zy0ooyfoozy09t40gy9g04t9z660gg01310333y133301310gg066zx11yh11
bi-block	Bi-block	B3/S23	8:5x2:7cafae9f	10	xs8_rr
bi-block-fuse	Bi-block fuse	B3/S23	94:47x5:96f53fcb	10
bi-block-puffer	Bi-block puffer	B3/S23	241:58x29:1241bc7b	10	source 8	187:32x29:d93b566d 193:34x29:ee28fa56 191:35x29:6cd04766 181:36x29:07bcb5ed
bi-pond	Bi-pond	B3/S23	16:7x7:82a10b91	10	xs16_g88m996z1221
big-glider	Big glider	B3/S23	68:18x18:2190264e	10	xq4_gx18nj88gz662p6401w1eck0gzy0112e68y16jv8zy51675c6
big-s	Big S	B3/S23	14:7x6:0ce33734	10	xs14_g88b96z123
bipole	Bipole	B3/S23	8:5x5:0108ab6d	10	xp2_31ago
blinker	Blinker	B3/S23	3:3x1:910391ea	10	xp2_7
blinker-fuse	Blinker fuse	B3/S23	60:54x7:1cfd5279	10
blinker-puffer	Blinker puffer	B3/S23	37:9x18:fc7e94e4	10	source 8	34:9x18:f8d4241b 37:9x18:012f1b78 39:9x18:12ab8287 36:9x18:ea9ba613
blinker-ship	Blinker ship	B3/S23	63:27x15:c1647536	0
block	Block	B3/S23	4:2x2:febbe922	10	xs4_33
block-and-dock	Block and dock	B3/S23	14:6x6:9c2c120a	10	xs14_j1u066z11
block-laying-switch-engine	Block-laying switch engine	B3/S23	104:60x60:d02ec200	10	source 288	103:31x29:d4f5d942 47:21x28:61c56672 53:27x31:376d31bd 56:24x33:5b967cdf 66:22x36:0240f105 85:26x38:c5180759 96:32x39:c708f333 47:28x21:f23935bb 66:33x26:92c05614 103:29x31:ef1e244e 47:28x21:ffed4a8a 53:31x27:e9e4b1f8 56:33x24:79050ef9 66:36x22:c11012e9 85:38x26:1aced642 96:39x32:0d289e23 47:21x28:f8c2ee57 66:26x33:cc4c3f5b
block-on-table	Block on table	B3/S23	10:4x5:9cffc76a	10	xs10_32qr
block-pull	Block pull	B3/S23	9:3x9:33fdb17f	10
blockade	Blockade	B3/S23	16:23x10:ad8ddc7f	10	xs16_0ggydgj3zop1yd11
blocker	Blocker	B3/S23	15:10x5:f7570d49	10	xp8_g3jgz1ut
blom	Blom	B3/S23	13:12x5:cfc624d9	10
boat	Boat	B3/S23	5:3x3:e5919aab	10	xs5_253
boat-bit	Boat-bit	B3/S23	26:25x24:055c82db	10
boat-maker	Boat maker	B3/S23	71:66x65:7e3ce94e	10
boat-tie	Boat-tie	B3/S23	10:6x6:b2571880	10	xs10_g8o652z01
boojum-reflector	Boojum reflector	B3/S23	65:44x32:5782f1c4	10
bookends	Bookends	B3/S23	14:7x4:5ee365c1	10	xs14_39e0e93
brain	Brain	B3/S23	70:17x11:f4fbbc87	10	xq3_07gg2u3t0t3u2gg7zcinjq9630369qjniczw1y71
breeder	Breeder	B3/S23	4060:749x338:de5c46af	1
buckaroo	Buckaroo	B3/S23	28:24x12:c179c930	10
bunnies	Bunnies	B3/S23	9:8x4:820e844b	10
burloaferimeter	Burloaferimeter	B3/S23	28:10x11:27caa9e0	10	xp7_0g88b5oz1255kk3033zy011
butterfly	Butterfly	B3/S23	8:4x4:e8950978	10
canada-goose	Canada goose	B3/S23	36:13x12:d5da6f1c	10	xq4_3518ow8c4624zwgc2e0kt288zw33
canoe	Canoe	B3/S23	8:5x5:40784569	10	xs8_312ko
caterer	Caterer	B3/S23	12:8x6:7c7c3b60	10	xp3_4hh186z07
cauldron	Cauldron	B3/S23	32:11x13:09d27b7b	10	xp8_xgba9jz624b888b426zy0252
centinal	Centinal	B3/S23	70:52x17:10f9312d	10	xp100_178cyao8gy0ccy0g8oyac871zye1m31y5322z0g8oyae972xooy079dyao8gz23yzy532
century	Century	B3/S23	6:4x3:c864d1ce	10
cheshire-cat	Cheshire cat	B3/S23	18:6x6:518a5d1f	10
cis-boat-with-tail	Cis-boat with tail	B3/S23	9:5x5:89ede19c	10	xs9_178kc
cis-mirrored-r-bee	Cis-mirrored R-bee	B3/S23	14:7x4:b1327589	10	xs14_6970796
clock	Clock	B3/S23	6:4x4:9d5785a3	10	xp2_2a54
coe-rake	Coe rake	B3/S23	72:31x19:aeedde18	10	source 16	98:31x19:e17fffd1 98:32x19:d251aec6 93:34x19:02ea5449 96:31x19:87b8804f
coe-ship	Coe ship	B3/S23	28:10x9:abeabc7c	10	xq16_gcbgzvgg826frc
coes-p8	Coe's p8	B3/S23	17:12x6:1a12443c	10	xp8_wgovnz234z33
copperhead	Copperhead	B3/S23	30:6x12:b03ad46d	10	xq10_o5995ozes88sezw33
coral	Coral	B3/S45678	105:17x17:a1242ad7	1
crab	Crab	B3/S23	25:13x12:fe7a2030	10	xq4_go217z1b6koox84szy323
cross	Cross	B3/S23	28:8x8:de6e6d51	10	xp3_s471174sz11744711
cuphook	Cuphook	B3/S23	18:9x8:0ec735cc	10	xp3_32q4w8ozx11dd
dart	Dart	B3/S23	34:15x10:521cdfda	10	xq3_mhqkzarahh0heezdhb5
day-and-night-gun-and-antigun	Day & Night gun and antigun	B3678/S34678	3029:107x80:4147999e	10	source 400	3111:107x80:53b49166 3026:107x80:a65bc162 2953:107x80:867d79f8 3014:107x80:5c798d55 2976:107x80:19e3a50b 2995:107x80:100915a9 3040:107x80:8c27afe3 3022:107x80:b0d13987 3136:107x80:3312a5ed 3262:107x83:cc7c8652 3290:107x85:2c5d5950 3165:107x81:b46b84af 2964:107x80:e21b2123 2929:107x80:1fac6cf7 2851:107x80:bef79d7f 2838:107x80:97e3bd6f 2874:107x80:fbc01e01 2941:107x80:c22ea6ff 3049:107x80:0ecdbac2 3094:107x80:3ba3204d
dead-spark-coil	Dead spark coil	B3/S23	18:7x5:2c9df07d	10	xs18_rhe0ehr
demonoid	Demonoid	B3/S23	106639:272449x268312:5e0dfdea	0
diamoeba	Diamoeba	B35678/S5678	1972:60x60:32e1f50a	0
die658	Die658	B3/S23	115:20x20:887836ec	10
diehard	Diehard	B3/S23	7:8x3:af041a59	10
dinner-table	Dinner table	B3/S23	34:13x13:13ff43c8	10	xp12_032acy0oge2z0g8ow77ggz23y21226
double-barrelled-gun	Double-barrelled gun	B3/S23	36:50x15:3579d0f1	10	source 46	92:50x15:11cc044e 128:56x17:dba2c7de 48:50x15:d956ee21 52:50x15:f35d7a60 56:50x15:6e753e5d 84:50x15:a2dc1048 124:50x15:787c608c 92:50x15:643834ff
dragon	Dragon	B3/S23	140:30x14:2008fb70	10	xq6_03m0m3y03m0m3zw3gn3aaaa3ng3zwu97y279uz22qggy2ggq22zxq03q22q30qzxdidy0did
eater1	Eater 1	B3/S23	7:4x4:7599a453	10	xs7_178c
eater2	Eater 2	B3/S23	19:7x7:9c6bc216	10	xs19_4aar0rbzx121
eater3	Eater 3	B3/S23	31:12x12:913347bd	10	xs31_6952gg2u08k8z064k5421zw121
eater4	Eater 4	B3/S23	40:14x14:46e4bbaa	10	xs40_y2g8o6pb8oz0ggcaa9o74z320f9
eater5	Eater 5	B3/S23	12:9x6:caa19098	10	xs12_08ka23zcc
ecologist	Ecologist	B3/S23	71:19x18:dd9a41a3	10	xq20_7911ax27de6zwsi0120goe4zgggg1022yaa983z34w5
electric-fence	Electric fence	B3/S23	197:61x15:1a964fcf	10	xp5_0g4cy0o48g0g88cggc88ge2yd8k8x8e1mk4owo4ozol56053ot1cb4d1c3moa99gcc0iicc0iicc0iic6ik4884fjd5t4heb0ln871zyc6430eioyc641w330345303213
elevener	Elevener	B3/S23	11:6x6:eedd88be	10	xs11_g0s453z11
eureka	Eureka	B3/S23	28:18x11:95524ca4	10	xp30_252y1252z04r4x4r4zz252y1252
fast-forward-force-field	Fast Forward Force Field	B3/S23	27:17x7:84c2b8b8	10
fermat-primes	Fermat prime calculator	B3/S23	10001:838x736:5841f0e9	0
figure-eight	Figure eight	B3/S23	18:6x6:d3f41c02	10	xp8_gk2gb3z11
fireship	Fireship	B3/S23	54:10x20:bbecaa03	10	xq10_ss1w1ssz0gommogz0r1gg1rzw5445
five-by-five-infinite-growth	Five-by-five infinite growth	B3/S23	13:5x5:b3c53485	10	source 288	61:28x26:cd5a85cb 69:28x31:7926feb2 49:29x22:808f8538 48:30x21:1ba90106 79:33x24:b411bf10 87:38x25:5cf44850 77:35x27:2c430470 77:25x26:9d21e9b0 65:22x30:71c297a3 61:26x28:d5dbfa2d 69:31x28:aaf1c24f 49:22x29:4925d50b 48:21x30:c713a021 79:24x33:a225938e 87:25x38:387ed232 77:27x35:92e8cca4 77:26x25:3d9043f4 65:30x22:2785f316
fleet	Fleet	B3/S23	24:10x10:e7e03829	10	xs24_g8o653wggz11wokc321
flotilla	Flotilla	B3/S23	57:15x16:d50b158e	10	xq4_gocow211vwgocoz7ffy2vw7ffzy16g0gf
fourteener	Fourteener	B3/S23	14:7x5:e68a7f2b	10	xs14_69bo8a6
french-kiss	French kiss	B3/S23	18:10x9:032e7941	10	xp3_17844ozx3442sg
frothing-puffer	Frothing puffer	B3/S23	175:33x23:8a353a04	10	source 78	207:33x48:ea9156d2 185:33x26:426c07e1 187:33x28:d641454f 196:33x32:8e37817b 193:33x35:2067af69 183:33x27:54d1edba 204:33x34:36c5918e 234:33x41:42c2eef7 267:33x44:e26f45be 271:33x48:f3f883df
fumarole	Fumarole	B3/S23	18:8x7:5068c3d7	10	xp5_3pmwmp3zx11
fx77	Fx77	B3/S23	25:20x23:d35b1db5	10
gabriels-p138	Gabriel's p138	B3/S23	44:15x15:4d723f21	10	xp138_w8gw259r84z79431y1go4iszx42rik8w12
garden-of-eden	Garden of Eden	B3/S23	80:12x12:afbdbc12	10
garden-of-eden-10x10	Garden of Eden, 10 by 10	B3/S23	56:10x10:9fa2ebf6	10
glider	Glider	B3/S23	5:3x3:9f7fbe7f	10	xq4_153
glider-duplicator	Glider duplicator	B3/S23	107:48x32:9db24dc8	10
glider-hotel	Infinite glider hotel	B3/S23	1278:566x572:7a9655b8	0
glider-pusher	Glider pusher	B3/S23	39:25x20:a8e3adb9	10
glider-racetrack	Glider racetrack	B3/S23	902:308x176:ca17870d	10	cycle 1800	902:308x176:ca17870d 829:308x176:2cd7c8a9 914:308x176:abc71699 922:308x176:9769e58d 872:308x176:00cac179 910:308x176:c49d89d7 842:308x176:ae3fb1a6 913:308x176:bb5168e3 907:308x176:b4c0b39d 888:308x176:4a118775 888:308x176:76025050 838:308x176:63d19579 923:308x176:471be067 913:308x176:4a3e704d 884:308x176:1919a711 896:308x176:ecfdcef2 826:308x176:f34a82ab 915:308x176:17efb5c7 899:308x176:8f7890b3 879:308x176:f1d8d11b 902:308x176:edabe657 829:308x176:242f0005 904:308x176:d27a93b4 912:308x176:b2be95f2 865:308x176:77d330c9 893:308x176:a417455d 835:308x176:094b6585 906:308x176:45cfdcd5 908:308x176:91c3f3d4 888:308x176:e1efbf39 893:308x176:8773fb44 838:308x176:c2ba0734 923:308x176:398d111e 904:308x176:d068bb20 875:308x176:d75529a9 896:308x176:3b6e7193 826:308x176:3df5bc56 915:308x176:dfb970c2 899:308x176:d0b607d8 879:308x176:ee124d15 902:308x176:3f403811 829:308x176:d291b401 914:308x176:a1871b56
glider-train	Glider train	B3/S23	92:43x31:c7f22f1f	10	source 64	242:77x33:40003864 256:79x33:6f51960c 260:81x33:455bf4b3 226:83x33:4a8be54c 236:88x33:a992e4f1 208:91x33:9590dbfe 222:69x33:821e5b9d 238:73x33:430cf0a3
gliders-by-the-dozen	Gliders by the dozen	B3/S23	8:5x3:c7f2929e	10
golly-ticker	Golly ticker	B3/S23	5043:2993x747:e6500c24	0
gosper-glider-gun	Gosper glider gun	B3/S23	36:36x9:7fe47ec8	10	source 30	39:36x9:79fc165b 49:36x9:771cf7d8 42:36x9:f462a47c 37:36x9:b28e8464 50:36x9:4e8b6ef5 48:36x9:82cdfd4d
gotts-dots	Gotts dots	B3/S23	41:187x39:66d94bbe	0
gourmet	Gourmet	B3/S23	67:20x20:7f976f08	10	xp32_wg4cx178kc0c4gozwdl8y0kksy1ggoz311y82lmzw31460652sgx641
gray-counter	Gray counter	B3/S23	26:13x9:37a895b6	10	xp4_wgiligz25a888a52zx252
great-on-off	Great on-off	B3/S23	18:8x8:6378ae1c	10	xp2_g8gid1e8z1226
grow-by-one-object	Grow-by-one object	B3/S23	44:17x15:45597561	1
half-bakery	Half-bakery	B3/S23	14:7x7:75964808	10	xs14_g88m952z121
half-bakery-reaction	Half-bakery reaction	B3/S23	38:31x25:64ffccb6	10
harbor-synthesis	Harbor synthesis	B3/S23	170:209x209:c1e01066	10
harvester	Harvester	B3/S23	74:66x63:3989b291	10
hat	Hat	B3/S23	9:5x4:2c7f5a8f	10	xs9_4aar
heisenburp	Heisenburp	B3/S23	545:139x157:b5bb2855	10
herschel	Herschel	B3/S23	7:3x4:4c28f720	10
hertz-oscillator	Hertz oscillator	B3/S23	35:11x12:2547bf67	10	xp8_gg0gba9jz11078987066zx3213
hexadecimal-counter	Hexadecimal counter	B3/S23	2104670:32768x20480:74de9a90	0
highlife-bomber	HighLife bomber	B36/S23	23:15x12:7d2dc5f2	10	xq48_07z8ca7zy1e531
highlife-replicator	HighLife replicator	B36/S23	12:5x5:0065ffa1	0
hivenudger	Hivenudger	B3/S23	42:13x13:04d7cc79	10	xq4_8444sx5889ezhwh4rrez24447xk22ie
honey-farm	Honey farm	B3/S23	24:13x13:506c0be4	10	xs24_y1696z2552wgw2552zy1343
honeycomb	Honeycomb	B3/S23	12:6x5:adef2d6b	10	xs12_4alla4
hook-with-tail	Hook with tail	B3/S23	8:5x4:4d2e31b2	10	xs8_32qk
hw-emulator	HW emulator	B3/S23	34:16x7:b5cbd4cc	10	xp4_c4o796zuvvzc97o4ozx11
hw-volcano	HW volcano	B3/S23	168:36x19:93a47bb2	10	xp5_0iu0o8geik8y1gieg8o6k9b8o0o8gzvq0q30f0g8swssac3cno0uhhk5ogf032z7ao2ug8a4lk453xoie0342643zw122687101
hwss	Heavyweight spaceship	B3/S23	13:7x5:274a8d6b	10	xq4_27deee6
infinite-growth	Ten-cell infinite growth	B3/S23	10:8x6:3e107962	10	source 288	69:31x28:e37179eb 41:22x29:4d4618f9 49:21x30:a924a444 84:23x33:aaa3338c 75:25x37:4ca0654e 81:27x34:ae508e20 80:27x26:02c07631 56:29x22:c549172b 69:28x28:bf0247b0 69:28x31:2c56c42b 41:29x22:3d93fcb9 49:30x21:c1d1ac00 84:33x23:d4c2bb0e 75:37x25:8a568435 81:34x27:0247cebd 80:26x27:500ba61b 56:22x29:dd55fa77 69:28x28:92a7cf03
inline-inverter	Inline inverter	B3/S23	48:36x13:1ae083f3	10	source 30	37:36x9:3e351589 49:36x9:546669e7 45:36x9:d26d8429 35:36x9:e9f3208f 42:36x9:dd4a883e 46:36x9:4bbdbf60
integral-sign	Integral sign	B3/S23	9:5x5:3bda366d	10	xs9_31ego
iwona	Iwona	B3/S23	19:20x21:627f98b0	10
jam	Jam	B3/S23	13:6x7:997387aa	10	xp3_695qc8zx33
justyna	Justyna	B3/S23	20:22x17:efcffd37	10
karels-p15	Karel's p15	B3/S23	28:10x11:8fb2f124	10	xp15_14441xvtvz41114x757
kickback-reaction	Kickback reaction	B3/S23	10:8x13:fcd19fed	10
killer-toads	Killer toads	B3/S23	25:14x7:c6217bd8	10
koks-galaxy	Kok's galaxy	B3/S23	48:9x9:3790c74f	10	xp8_4b23021eaz57840c4d2
lidka	Lidka	B3/S23	15:15x9:96e9a668	10
lidka-predecessor	Lidka predecessor	B3/S23	13:9x15:15574a9c	10
lightspeed-wire	Lightspeed wire	B3/S23	144:108x8:07a97379	10
line-puffer	Line puffer	B3/S23	422:17x99:0c0243c2	0
loaf	Loaf	B3/S23	7:4x4:1b6a26bf	10	xs7_2596
loaf-siamese-barge	Loaf siamese barge	B3/S23	10:5x5:d9b288e9	10	xs10_4al96
loafer	Loafer	B3/S23	20:9x9:a809722d	10	xq7_3nw17862z6952
loafer-gun	Loafer gun	B3/S23	1732:226x195:851cdbc7	10	source 210	1743:226x195:7a5671aa 1610:226x195:4fdda911 1683:226x195:608113f3 1628:226x195:18584b87 1709:226x195:3efcb816 1697:226x195:d76f5279 1663:226x195:43568f2a 1679:226x195:1e29bdb2 1663:226x195:cc8ed467 1730:226x195:1e4bdbeb 1635:226x195:daa2f8ed 1713:226x195:60c83ab9 1633:226x195:d391a6ee 1711:226x195:e344e7ad 1687:226x195:e2128af7
loafer-synthesis	Loafer synthesis	B3/S23	40:34x31:130d8e05	10
lobster	Lobster	B3/S23	83:26x26:293764d8	10	xq7_ggg0774wguez1130g06mgcc403ju4y1ooz03331oo31gy112w62ec0ac4zy213111igzy4cc0j6mzy831
logarithmic-growth	Logarithmic growth	B3/S23	824:158x168:3482e0b2	0
long-barge	Long barge	B3/S23	8:5x5:09079ce6	10	xs8_25ak8
long-boat	Long boat	B3/S23	7:4x4:b33448cb	10	xs7_25ac
long-integral	Long integral	B3/S23	10:4x6:ecf9de9f	10	xs10_3542ac
long-long-boat	Long long boat	B3/S23	9:5x5:6377a3a3	10	xs9_25ako
long-long-ship	Long long ship	B3/S23	10:5x5:e6146225	10	xs10_35ako
long-ship	Long ship	B3/S23	8:4x4:d6c226f4	10	xs8_35ac
long-snake	Long snake	B3/S23	7:5x3:022704cd	10	xs7_3lo
loop	Loop	B3/S23	10:5x4:bed0f6e9	10	xs10_69ar
lwss	Lightweight spaceship	B3/S23	9:5x4:6c7a8568	10	xq4_6frc
lwss-synthesis	LWSS synthesis	B3/S23	15:13x18:98902868	10
mango	Mango	B3/S23	8:5x4:e5b10b5d	10	xs8_69ic
maze	Maze	B3/S12345	168:20x20:8f339686	0
mazing	Mazing	B3/S23	12:7x7:2bb8449b	10	xp4_ssj3744zw3
merzenichs-p11	Merzenich's p11	B3/S23	76:21x21:f6128986	10	xp11_y1o4o798gzo8al5kc321g34akggzx122ak8h21ggca8bk46zy5345o78611zy711
metacatacryst	Metacatacryst	B3/S23	52:59739x14663:e60f4656	0
metapixel-galaxy	Metapixel galaxy	B3/S23	7408195:30720x30720:686f7c07	0
metapixel-p216-gun	Metapixel gun	B3/S23	128116349:290816x243712:d61c2e73	0
mickey-mouse	Mickey Mouse	B3/S23	26:10x7:062d3e4e	10	xs26_69p6o8gzcijc321
mold	Mold	B3/S23	12:6x6:d5132182	10	xp4_37bkic
monogram	Monogram	B3/S23	18:7x5:9ceaa5dc	10	xp4_hv4a4vh
moose-antlers	Moose antlers	B3/S23	15:9x5:dfe5252c	10	xs15_354cgc453
multum-in-parvo	Multum in parvo	B3/S23	7:6x4:d66efc94	10
mw-emulator	MW emulator	B3/S23	32:15x7:474f2046	10	xp4_c4o796zevvz643sic
mwss	Middleweight spaceship	B3/S23	11:6x5:5856a324	10	xq4_27dee6
mwss-out-of-the-blue	MWSS out of the blue	B3/S23	92:37x41:dab23f5a	10
natural-lwss-methuselah	Natural LWSS methuselah	B3/S23	12:8x5:a8e03364	10
new-gun	New gun	B3/S23	56:34x34:97c63d60	10	source 46	55:35x34:4a7b6fd7 96:35x34:972f02d8 93:34x34:86127fa1 94:36x34:58e542f4 64:35x34:48209570 99:35x34:a6db5992 120:35x35:2e56e111 67:35x33:0807b678
noahs-ark	Noah's ark	B3/S23	16:15x15:09a15645	10	source 1344	430:218x218:fd6625e0 466:216x216:4a194b89 448:214x214:0dd4047c 472:215x215:12f850ba 474:222x222:0b5f3320 682:226x226:65f8d1a0 538:230x230:d81a84e2 434:94x94:ad87a449 404:104x104:08a94867 300:99x99:e8937931 340:104x104:eb8dad2a 360:107x107:8553a859 332:110x110:325f0f8f 344:115x115:553f6c8f 504:115x115:419dfa86 534:122x122:ed4aa793 628:140x140:7c96b7cf 872:143x143:a6a5b07a 604:130x130:ad34639e 432:131x131:bb50c38d 530:134x134:482e299e 564:139x139:6951c98f 664:139x139:b9bdda47 692:142x142:bfde2129 604:152x152:90b0d2c4 702:147x147:bdae96d9 756:152x152:952223a2 850:155x155:4b490ba9 714:158x158:d26b89c6 798:163x163:dfea830e 892:166x166:eef6f7f9 610:171x171:71c1590a 398:192x192:3c8c8763 362:187x187:5a9368bf 454:192x192:1a16f32a 338:196x196:120d64a7 366:203x203:aebb64bc 362:208x208:55c75273
octagon-2	Octagon 2	B3/S23	16:8x8:2b586348	10	xp5_idiidiz01w1
one-row-infinite-growth	One-row infinite growth	B3/S23	28:39x1:16c67c6d	0
one-row-quadratic-growth	One-row quadratic growth	B3/S23	450:2596x1:7f3078f6	0
orion	Orion	B3/S23	39:14x15:811b4be8	10	xq4_y1e3a1zg8w80e705d4q2cz111d8b
p184-gun	p184 gun	B3/S23	38:31x31:a82a4283	10	source 184	82:31x31:ed694a97 74:31x31:c32cfae3 66:31x31:7433b2e8 50:31x31:8809cc2f 51:31x31:2116e924 58:31x31:fbe5b29b 69:31x31:eb9ae129 86:31x31:4dbebca0 79:31x31:5e77f9b2 65:31x31:bdac3d87 54:31x31:a508b889 51:31x31:1e76a025 57:31x31:5b9ee82a 72:31x31:1024e9e9 89:31x31:164cba70
p22-gun	p22 gun	B3/S23	76:45x21:2e78ad23	10	source 22	88:45x21:72510454 86:45x21:82e1dbbc 124:45x23:53f257f6 120:45x23:cad5f0ea 104:45x22:753efbcf 76:45x21:2e78ad23
p24-gun	p24 gun	B3/S23	314:43x32:cce9305d	10	source 24	314:43x32:9778be4c 307:43x32:d598b9ce 313:43x32:70eacb8f 324:43x32:e54f0630 320:43x32:a7f854e9 307:43x32:7bc58491
p240-rake	p240 rake	B3/S23	164:125x35:454625c7	10	source 240	224:125x35:d33c408b 359:124x35:8990c5d8 224:125x35:6965275d 261:124x34:fe5838c0 208:125x35:650149b7 216:124x34:0516086c 190:125x35:99afbd29 204:124x34:fab306be 191:125x35:aaa1992c 221:124x34:7f8c33f1 186:125x35:fc0b24a2 222:124x34:4796a596 188:129x35:c5f145cd 199:137x34:08e56d9c 189:125x35:ee4cb5de 190:124x34:08d5c484
p256-gun	p256 gun	B3/S23	76:49x49:d1d92c36	10	source 256	73:49x49:cb014567 76:49x49:1d6748bc 87:49x49:531dc595 94:49x49:ba3e7ec2 73:49x49:17de6c43 76:49x49:655754d0 87:49x49:fb5a0fe3 94:49x49:cf26fddb 73:49x49:a03ecb6b 76:49x49:6eee6f6d 87:49x49:8f70a9b8 94:49x49:5a1212f6 73:49x49:d60181b2 76:49x49:ed425e4d 87:49x49:40f41ce1 94:49x49:f5f35ebc
p29-pentadecathlon-hassler	p29 pentadecathlon hassler	B3/S23	160:58x22:e81d0b45	10	xp29_y5252y1252ye252y1252zxo8y14c4x4c4x4ewe0aa0ewe4x4c4x4c4y18oz354r2asyac4oy6o4cyasa2r453zy01169bhe88cw33y111y411y133wc88ehb9611zy5123yu321
p33-synthesis	p33 synthesis	B3/S23	340:149x149:ff7c4d14	10
p36-gun	p36 gun	B3/S23	167:50x49:26136d56	10	source 36	200:50x49:fb42e204 187:50x49:79e5480d 181:50x49:7c7fc707 201:50x49:39ec2399 221:50x49:474fcfec 201:50x49:9287a6f9
p4-bumper	p4 bumper	B3/S23	46:24x23:4bbeaf04	10
p44-gun	p44 gun	B3/S23	115:44x41:2208693e	10	source 44	190:44x41:0d68c14e 158:44x41:f608d779 161:44x41:a2dc7a04 170:44x41:f8e73fb3 142:44x41:b9f50d8f 192:44x41:74935c16 217:44x41:e150d7e1 212:44x41:fb3eef5e
p44-mwss-gun	p44 MWSS gun	B3/S23	179:50x40:59104a9b	10	source 44	215:50x40:b0933ff3 215:50x40:adffffd2 197:50x40:849dd7c2 178:50x40:02c19c8a 190:50x40:0db3299e 256:50x40:ea5bceb1 228:50x40:f2398241 225:50x40:ee3ace92
p45-gun	p45 gun	B3/S23	132:48x40:c3676a22	10	source 45	148:48x40:e76dd59a 158:46x40:31c218e3 175:47x40:bb7df822 196:45x40:2aa9cd4e 201:47x40:a791249a 242:48x40:21648371 130:46x40:de70db64 130:47x40:7132b5f2
p46-mwss-gun	p46 MWSS gun	B3/S23	123:40x29:74eefbb4	10	source 46	125:40x29:4a9d6a86 135:40x29:a5a301bb 115:40x29:69758fa8 128:40x29:8a628b3a 89:40x29:abb45c23 92:40x29:795869e7 103:40x29:18f095e1 119:40x29:29ebaafb
p52-gun	p52 gun	B3/S23	908:126x97:b86b57cc	10	source 52	917:126x97:3a65f26c 892:126x97:7c9db61d 916:126x97:c3262497 932:126x97:e64884ec 882:126x97:107648da 927:126x97:f63164df 916:126x97:cb160af8 952:126x97:0f0da9c8
p54-shuttle	p54 shuttle	B3/S23	68:29x17:6cf18876	10	xp54_32acy5ca23zy1ooxoozx4ossxsso4zzzc453y5354c
p60-gun	p60 gun	B3/S23	87:39x27:9071a50c	10	source 60	99:39x27:2d4e9fd9 105:39x27:71ed83d1 98:39x27:b4d2225b 108:39x27:0f72a89c 103:39x27:fef8c787 105:39x27:4ce984e1 106:39x27:07a6d314 106:39x27:96106d5f 99:39x27:2e9fc7f0
p690-gun	p690 gun	B3/S23	120:52x26:1fe6820d	10	source 690	98:52x26:65edd88d 93:52x25:2104aa65 96:52x26:186955cc 96:52x25:26826686 142:52x26:486f1164 117:52x25:c774b7c8 99:52x25:5a8f0fc6 105:52x25:96173028 97:52x26:ef4e99aa 112:52x25:a902c9aa 76:52x25:c7e66662 142:52x26:5a9022ce 110:52x25:d7058500 104:52x26:720648fc 103:52x25:96293948 95:52x26:b1272c72 103:52x25:f1ea38b7 77:52x25:1b5046e6 120:52x25:d8ce9222 100:52x26:e0afdf0a 121:52x26:cde71d59 103:52x25:91ab2263 110:52x25:d74e96f9 97:52x26:e42b8253 101:52x25:07f2f14c 93:52x26:3f2f8b4f 102:52x25:fc180eef
p8-bouncer	p8 bouncer	B3/S23	40:18x22:700dcbd3	10
p90-gun	p90 gun	B3/S23	104:64x26:8e9bd1d1	10	source 90	107:64x26:52566e43 98:64x26:5b73edda 114:64x26:0af5ff23 107:64x26:f23025fb 117:64x26:5619523a 119:64x26:83d43076 102:64x26:b2adecec 100:64x26:b76412e6 105:64x26:bb3152a5 105:64x26:65e79e07
paperclip	Paperclip	B3/S23	14:5x6:1aa64708	10	xs14_69bqic
pentadecathlon	Pentadecathlon	B3/S23	12:10x3:11d6dfb7	10	xp15_4r4z4r4
pentadecathlon-synthesis	Pentadecathlon synthesis	B3/S23	15:17x17:6383e4e4	10
pentoad	Pentoad	B3/S23	20:13x12:ecb9d931	10	xp5_y4ca23zwgg3226z6221
persian-rug	Persian rug	B234/S	4:2x2:febbe922	0
phoenix	Phoenix	B3/S23	12:8x8:4f42dd4e	10	xp2_882030kgz010602
pi-heptomino	Pi-heptomino	B3/S23	7:3x3:c3551ead	10
pi-portraitor	Pi portraitor	B3/S23	119:24x24:74d94bd9	10	xp32_xo8bl4cssssc4lb8oz31upi1y61ipu13zwvf7x4ary27fvz321e9akgossssogka9e123zy132y423
pinwheel	Pinwheel	B3/S23	35:12x12:83c1a78d	10	xp4_gg0g88bbgz11078c9a7066zy033
pond	Pond	B3/S23	8:4x4:2c15532c	10	xs8_6996
pre-pulsar	Pre-pulsar	B3/S23	16:9x3:103e0116	10
primer	Primer	B3/S23	4540:447x350:70123580	0
puffer-1	Puffer 1	B3/S23	44:27x7:eec9a8ca	10	source 128	102:29x25:647651af 74:27x19:20278242 74:25x18:67bde37c 128:25x22:010f77b5 112:29x30:6feff378 84:27x16:527420d1 88:25x20:b6dbcc6d 108:25x19:37161089 86:29x21:e77708a0 74:27x12:d157bd7e 76:25x16:cccb2d58 106:25x23:3dc8e8f5
puffer-train	Puffer train	B3/S23	22:5x18:39ead796	10	source 140	3523:804x168:b9ceb27a 3356:783x172:391e2527 3582:788x171:fb986479 3520:793x170:c76d6ff5 3513:800x171:996a4c41 3457:802x172:f33bdc4a 3483:801x172:e8213ffc 3427:781x172:76891ca4 3515:786x172:da772a95 3529:793x168:9c45525c 3565:797x171:443831cd 3478:800x172:88f4a2f7 3445:800x174:e4a5d617
pufferfish	Pufferfish	B3/S23	44:15x12:5a6aeddf	10	source 12	50:15x11:f18f0bea 50:17x12:628c7804 44:17x14:d23cf6d2 44:15x10:51ac50ff
pufferfish-soup	Pufferfish soup	B3/S23	232:31x16:bea384c5	10	source 12	44:17x14:d23cf6d2 44:15x10:51ac50ff 50:15x11:f18f0bea 50:17x12:628c7804
pufferfish-spaceship	Pufferfish spaceship	B3/S23	305:51x32:5c84e4e1	10	xq36_y1gm11b4o0o4b11mgya7156x6517zy1hh22bb303bb22hhy72246rrp606prr6422zy111wccxccw11z0gom2acwooxoowcr9h6ogy0cj91uo033x33womiicz036ye3443y4t1h8y3uh1zgocogy8224ya1y511729e1z13631yog84ox44zyu3684w44
pulsar	Pulsar	B3/S23	48:13x13:24b0c43b	10	xp3_co9nas0san9oczgoldlo0oldlogz1047210127401
quad-pseudo	Quad pseudo	B3/S23	34:11x9:4e519ed4	10	xs34_4aar0rq1e8gzx64260bd
quadpole	Quadpole	B3/S23	10:7x7:f6491264	10	xp2_0g0k053z32
quasar	Quasar	B3/S23	144:29x29:1f9a6f18	10	xp3_y4co9nas0san9oczw8ogwokclphxhplckowgo8z36ada70127401x10472107ada63zc65rle0okeigoxogieko0elr56czw11x12jap8g0g8paj21x11zy4319e53035e913
queen-bee-shuttle	Queen bee shuttle	B3/S23	23:22x9:40fd7fd2	10	xp30_32aczw8kqrqk8zzzy033
r-pentomino	R-pentomino	B3/S23	5:3x3:129ca827	10
r64	R64	B3/S23	50:23x26:0f844dba	10
rabbits	Rabbits	B3/S23	9:7x3:fcc92168	10
rake-breeder	Rake breeder	B3/S23	3149:398x405:7754ec9e	3
rats	$rats	B3/S23	32:12x11:d725fa55	10	xp6_wgbb88gz320fge8b426zy023
rectifier	Rectifier	B3/S23	69:44x40:3ebc3b94	10
relay	Relay	B3/S23	29:35x7:364ea9b9	10	xp60_vtvz757zac4zzzy0vtvzy0757
replicator-rule	Replicator rule	B1357/S1357	29:13x6:9e964a9f	0
richs-p16	Rich's p16	B3/S23	34:13x10:775be908	10	xp16_om999e0e999mozx8kc0ck8
ring-of-fire	Ring of fire	B3/S23	158:34x30:ca47dd35	10	xp2_y4g0o0s0egv0u0s0o0gzx8ikn870121y21w3430fge84gzg49aacyi19lki8z295ligyi6aai41zw142e1u0o4owgy2g8g0s2t592zy5103070f0v1e070301
sawtooth	Sawtooth	B3/S23	190:62x56:b9339e83	0
schick-engine	Schick engine	B3/S23	40:18x9:5677a7d4	10	xq12_fh1i0i1hfzw8sms8zxfjf
scorpion	Scorpion	B3/S23	16:7x6:624b3689	10	xs16_69egmiczx1
seal	Seal	B3/S23	184:34x35:298a5a6f	10	xq6_8m2bsutbo6sgoooz6g2c0krong7mji2coozw2074o4csc40o3kgg0oozy433xp3bg3263co0nqqy1gzy9106ifwc81fq0pwc5w7zyd12w1j9hzyh7la
seeds-explosion	Seeds explosion	B2/S	4:3x3:d33dc656	0
seeds-photon	Seeds photon	B2/S	4:2x4:c4f86cf6	10	xq1_69
semi-snark	Semi-Snark	B3/S23	41:19x19:20fc948a	10
shillelagh	Shillelagh	B3/S23	8:5x3:2b9f5e42	10	xs8_3pm
ship	Ship	B3/S23	6:3x3:80e531af	10	xs6_356
ship-tie	Ship-tie	B3/S23	12:6x6:7c90a4ef	10	xs12_g8o653z11
ship-tie-boat	Ship tie boat	B3/S23	11:6x6:5a2d7114	10	xs11_g8o652z11
sidecar	Sidecar	B3/S23	24:8x10:bd813d5c	10	xq4_027deee6z4eqscc6
sidewalk	Sidewalk	B3/S23	14:6x5:d0060e79	10	xs14_1no3tg
silver-reflector	Silver reflector	B3/S23	111:62x81:8ad1d296	10
simkin-glider-gun	Simkin glider gun	B3/S23	36:33x21:3be7e0c0	10	source 120	47:33x21:e8565b5b 43:33x21:f15ee65d 45:33x21:ec6a6c01 58:33x21:70ee5883 44:33x22:316f5cc5 58:33x23:dded6c3b 46:33x22:eea63cbf 43:33x22:0afec99a 43:33x21:ef93294c 53:33x21:4afdf8a5 39:33x21:26e177ef 58:33x21:9945ab0e
sir-robin	Sir Robin	B3/S23	282:31x79:2a5fd3f5	10	xq6_yyocxukcy6gocs20h0a38bac2qq73uszyjo4w8y0e4mo0vu0o606s6444u08clav0h03g440qq1333333x11zy9ecec2ik032i210sw3f0hy011w70401011033547442zy0emj896he1e1kif6q2gc50ew9qb30dzgo403gg066m32w11z34407q441n6zy311
sliding-block-memory	Sliding block memory	B3/S23	14:12x9:c171579a	10
small-lake	Small lake	B3/S23	20:9x9:0f2e2a08	10	xs20_g8861688gz01168611
smiley	Smiley	B3/S23	19:7x7:45f58a04	10	xp8_2erore2z07x7
snacker	Snacker	B3/S23	40:20x11:bdb3e79f	10	xp9_32acxca23zy04r4zy04r4zo8a6x6a8o
snail	Snail	B3/S23	128:38x21:630881dd	10	xq5_xg8ud2x2du8gz0ggt884y1488tggz0g804a4y14a408gzw2hb4wo0ow4bh2zy0pnp0v0v0pnpzy25rh0hr5zxgo89b707b98ogz772y9277
snake	Snake	B3/S23	6:4x2:dc2c35e7	10	xs6_bd
snark	Snark	B3/S23	54:25x31:9b099cbd	10
snark-loop	Snark loop	B3/S23	212:51x52:46efbb7a	10	xp232_yjo44mgehikozyi17870743w2552zy5oggyc66y1c871zgg0ggy223zh98nkkoxccy7c4530ggyaggogkcz1789qaa4y731e8y0g0346woo8ggy01qaacggzyk6511y41y419f023zyaggyi6a8ozy84701y133xgzyec88ehf870vg4czyg321
soup1024	Soup, 1024 by 1024	B3/S23	392763:1024x1024:7c51c97a	0
soup16	Soup, 16 by 16	B3/S23	101:16x16:e5756786	10
soup256	Soup, 256 by 256	B3/S23	24508:256x256:929f70c0	10
space-nonfiller	Space nonfiller	B3/S23	194:37x31:6a846eae	1
space-rake	Space rake	B3/S23	65:22x19:81dc5e5e	10	source 20	64:22x19:9ce33324 71:25x19:3e212bb5 60:26x19:29eff3a2 65:22x19:81dc5e5e 79:22x19:7498c463
spacefiller	Spacefiller	B3/S23	187:27x27:8eaada6c	1
spark-coil	Spark coil	B3/S23	18:8x5:6069713e	10	xp2_rhewehr
spider	Spider	B3/S23	76:31x7:d46dc45c	10	xq5_ug1hmgc865da808ad568cgmh1guz124w6yb6w421
spider-rake	Spider rake	B3/S23	1256:500x127:20238888	10	source 360	1364:498x127:3f4de65c 1362:497x127:55d31b94 1272:500x127:ff037cc2 1300:498x127:7e4c251b 1418:499x127:b0de966f 1398:498x127:90d07b5b 1375:497x127:c3511ff0 1284:500x127:89893132 1280:498x127:925d15e1 1402:499x127:0f2513f4 1355:498x127:61a0fe00 1353:497x127:fef5df46 1263:500x127:29218c83 1291:498x127:730213bf 1428:499x127:3e031304 1425:498x127:353a4a29 1430:497x127:78c4c7cf 1332:500x127:8d7bc21c 1307:498x127:f356f231 1419:499x127:04c3dff5
spiral	Spiral	B3/S23	20:7x7:c43c6e1d	10	xs20_178kai3z311w32
stairstep-hexomino	Stairstep hexomino	B3/S23	6:4x3:057ccee8	10
star	Star	B3/S23	36:11x11:e033d4f2	10	xp3_0gs46364sgz13e8ogo8e31zy11
stargate	Stargate	B3/S23	1238:155x133:e31a3a03	10
superstring	Superstring	B3/S23	147:61x21:6bde6a20	10
swan	Swan	B3/S23	49:24x12:0608f21f	10	xq4_bh1cgzw1020msze28aehnfzxopp1zw62
switch-engine	Switch engine	B3/S23	8:6x4:e317fcd5	10
switch-engine-breeder	Switch engine breeder	B3/S23	707:85x164:f819adbc	3
switch-engine-ping-pong	Switch engine ping-pong	B3/S23	23:210515x183739:933b5d21	0
syringe	Syringe	B3/S23	71:34x27:45f5c88f	10
t-tetromino	T-tetromino	B3/S23	4:3x2:71407e52	10
table-on-table	Table on table	B3/S23	12:4x5:18d5f96b	10	xs12_raar
tanners-p46	Tanner's p46	B3/S23	41:26x13:bc18728d	10	xp46_wbdz0ggy2bdz2ddy125b8ozz066wc4ozy311
tanners-p46-gun	Tanner's p46 gun	B3/S23	92:35x38:48a211b2	10	source 46	100:35x38:b762c84f 120:35x38:6deb2e12 132:35x38:bc5d1c9c 143:35x38:47c93aa9 122:35x38:e7c8248f 113:35x38:784adf7a 101:35x38:e0bd3f81 92:35x38:20bf893f
test-tube-baby	Test tube baby	B3/S23	14:8x5:8aa39a76	10	xp2_31egge13
thunderbird	Thunderbird	B3/S23	6:3x5:6dbea6ba	10
time-bomb	Time bomb	B3/S23	17:15x6:a4f868e8	10	source 384	238:102x79:f70508fc 246:99x80:1f1fb1d1 191:71x85:a97f51fe 166:73x84:fc41f03a 220:77x79:0cb6bb24 223:85x85:b7f599dc 207:82x84:0a62421e 154:79x89:39f69052 152:81x86:68e8430f 233:85x88:519a2512 231:91x92:92ccce5c 177:87x84:a142a3bb 128:87x74:dd6bbb55 134:91x75:00ac65a8 122:60x68:c5b4840e 159:73x71:287cecea 138:76x73:955ca583 113:80x76:d1d5c050 155:88x76:be2fd739 210:92x76:7f380ee5 241:99x78:f6138e8d
toad	Toad	B3/S23	6:4x2:e6fd4a07	10	xp2_7e
total-aperiodic	Total aperiodic	B3/S23	181:59x57:f2db11b3	0
tractor-beam	Tractor beam	B3/S23	70:47x8:287b89c4	10
traffic-circle	Traffic circle	B3/S23	193:48x48:50a87514	10	xp100_yh3pmggmp3zyj111hx4q0i8gzy48k4oy688803088801221zggy17721yb7z1ii1vux7052y64a0ey2888y2os48a6z32011ym70ggg07y03742aczydggg070gggy6o48me6zy8cia408xeyb11zya1121woccccozyf643w346
traffic-light	Traffic light	B3/S23	12:7x7:835f25dd	10	xp2_s01110szw222
trans-boat-with-tail	Trans-boat with tail	B3/S23	9:5x5:0f4c0eaf	10	xs9_178ko
trans-loaf-with-tail	Trans-loaf with tail	B3/S23	11:6x6:e3451637	10	xs11_ggm952z1
tripole	Tripole	B3/S23	9:6x6:3cd1bc9d	10	xp2_g0k053z11
tub	Tub	B3/S23	4:3x3:08c4791c	10	xs4_252
tub-with-tail	Tub with tail	B3/S23	8:5x5:206a785e	10	xs8_178k8
tubstretcher	Tubstretcher	B3/S23	32:15x12:52672611	1
tumbler	Tumbler	B3/S23	16:9x5:2fb35e33	10	xp14_j9d0d9j
turing-machine	Turing machine	B3/S23	36549:1714x1647:bccfaa82	0
turtle	Turtle	B3/S23	44:12x10:f41f6f3a	10	xq3_3u0228mc53bgzof0882d6koq1
twin-bees-shuttle	Twin bees shuttle	B3/S23	38:27x17:e6de7199	10	xp46_66w33y133w66zzzx3547x7453zzy033
twin-primes	Twin prime calculator	B3/S23	3062:440x294:0793d1e7	0
twinhat	Twinhat	B3/S23	17:9x5:93eeba72	10	xs17_2ege1ege2
two-eaters	Two eaters	B3/S23	14:9x8:a9c8d583	10	xp3_32aczy0354c
two-glider-collisions	Two-glider collisions	B3/S23	1919:379x369:c734ddd0	10
two-glider-mess	Two-glider mess	B3/S23	10:12x6:2e1474a4	10
unit-cell	Unit Life cell	B3/S23	4668:511x511:992ca8c2	0
unix	Unix	B3/S23	16:8x8:b8e9eaff	10	xp6_ccb7w66z066
vacuum-cleaner	Vacuum cleaner	B3/S23	440:90x97:b21c49ce	10	source 138	372:90x70:e241cc31 323:90x70:f1df6dd1 326:90x70:d935fe50 364:90x70:1637f396 347:90x70:c51a2b2f 330:90x70:c7580f6a 325:90x70:0d3b68a6 348:90x70:0d8ae504 379:90x70:833a8478 343:90x70:3049b8f2 389:90x70:757191ff 319:90x70:1e7eb7a4 363:90x70:3d30ea5d
venetian-blinds	Venetian blinds	B3/S23	1254:63x58:a3c6bd0d	10	xp2_y9g88r5kk69akgkcy0ckgka96kk5r88gzy7o9aq3omls11ujiikgwgkiiju11slmo3qa9ozy7cc0cq6ish8bpr02tvwvt20rpb8hsi6qc0ccz8oy1mmg6d3peo4lct01uvwvvwvvwvu10tcl4oep3d6gmmy1o8zra2ib8j61c7c2amuwvvwvvwvvwvvwvvwvvwuma2c7c16j8bi2arz0c93gmjm15rvwvvwvvwvvwvvwvvwvvwvvwvvwvr51mjmg39cz2ll5a8dfwvvwvvwvvwvvwvvwvvwvvwvvwvvwvvwfd8a5ll2zoh4egje34l6n0gfvwvvwvvwvvwvvwvvwvvwvfg0n6l43ejge4hozmq22606bc97h2qjr08nvwvvwvvwvvwvvwvn80rjq2h79cb60622qmzy33303lm4jo1dpdgkrvwvvwvvwvrkgdpd1oj4ml3033zy7phgp2ra9s06se8adfwfda8es60s9ar2pghpzy84aimo3d94kjeaahy0haaejk49d3omia4zyc65113421011y011012431156
washerwoman	Washerwoman	B3/S23	81:110x5:84a68cfb	10
wasp	Wasp	B3/S23	53:22x10:eddd8586	10	xq3_0keh2ze1k8z7th322az01hs5logzx1221
wedge	Wedge	B3/S23	26:16193x15089:31c52bdd	0
weekender	Weekender	B3/S23	36:16x11:1c4a9285	10	xq7_7dfxg88gxfd7zw123u2222u321
white-whale	White whale	B345/S5	167:19x29:ebf9ba2f	0
wickstretcher	Wick stretcher	B3/S23	176:49x16:f7585a91	1
worker-bee	Worker bee	B3/S23	34:16x11:9ee885ef	10	xp9_32acxca23zy0cuczggkcxckggz1y51
x66	x66	B3/S23	34:9x11:4c94ce2c	10	xq4_0oorxroozdjio404oijd
zebra-stripes	Zebra stripes	B3/S23	203:27x21:a5e2f698	10	xs203_wg88bb88ba9b8baab8bbgz8kkllllllllllllllllll80u2ggz4aaaaaaaaaaaaaaaaaaaai21011zwi5d55d55d55d55d55d54czw11
"""
