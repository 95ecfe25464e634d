"""The id that each built-in exercise of release 0.1.0 has been given, by its key in that release.

A migration moved the stars with this table, so it never changes. New exercises do not belong here.
"""

RELEASED_KEYS = {
    "board": {
        "869885e2e2a13538": "turn-the-board", "2fb4420bb468e221": "c-file",
        "bb4e089eade8e9fe": "rank-6", "b9314e9d4319def4": "where-lines-meet",
        "d077f91495263e98": "centre", "7cbc7a0fcc13a563": "diagonal",
    },
    "square-names": {
        "11e3f17be4259acd": "find", "9fad50132143f385": "name", "834d2f5ac2a1ddd0": "find-as-black",
        "afd24bf8b4022eee": "find-without-coordinates",
    },
    "pieces": {
        "9227782cacc8c579": "rooks", "9d92f0c7648f5c46": "knights", "60468a961d89667f": "kings",
        "806d6e030b2f9f2d": "queens", "d63252c3f7de4e48": "bishops", "b1f23f3e14ce30b2": "pawns",
    },
    "rook": {
        "2d2068df268caacb": "first-star", "955095f0500d1b74": "round-a-corner",
        "7c19d4f5fce2bf84": "four-stars", "87becd38dca89477": "reach",
        "c50027ccc254ddf6": "backward-capture", "0e9d22dadc0b7349": "jump",
        "dd602f8b5364565a": "own-pawns", "ff80df05356e6497": "take-all",
    },
    "bishop": {
        "11cd9dcd1c1b87c4": "first-star", "1bb528e23e56b261": "straight-ahead",
        "b19f0daa2db45e06": "four-stars", "8544f691880cd505": "reach",
        "621bd5fa768dd1d5": "along-a-file", "7921ad42061ee87e": "two-bishops",
        "ab6364cd5c75663b": "take-all",
    },
    "queen": {
        "4008161e8a2254d3": "two-stars", "ff005f7907ea6d4d": "bent-line",
        "4989ed8566d3b2ea": "reach", "6d92b70a3d27f340": "backward-capture",
        "644b80e57420466f": "five-stars", "c54e5e64a370083b": "take-all",
    },
    "knight": {
        "23eff2dc64b00724": "first-star", "1ecc6cde0c2dd8e6": "four-stars",
        "beb715f573a59a96": "reach", "4db7002d6c3839e8": "over-the-pawns",
        "3e96741aff04f101": "near-the-edge", "cfc4d6f6bd78609e": "next-door",
        "891f58b84d6311d5": "take-all",
    },
    "king": {
        "7ffe41a0506d0575": "first-star", "09951a1defb2a6e5": "reach",
        "a32d70253d3f7d1d": "two-squares", "93e9b8ab9c6f06bc": "diagonal-steps",
        "f708ca0d06800ba2": "own-pawns",
    },
    "capturing": {
        "0dd012ffd6a7a559": "find-the-capture", "d21339bca2277fed": "own-piece",
        "5f4ffdffba67a787": "attacked-pieces", "d720ac14e45db32d": "two-takers",
        "04c4ad4e2ac91e1e": "protector-first", "c53a28055da3b31c": "safe-route",
        "b08015c902421fad": "three-protectors",
    },
    "pawn-moves": {
        "afc20482eb118e82": "first-star", "359bef231769cf40": "double-step",
        "3ca4ba518adcf898": "second-double-step", "4754e9bf5f397ee1": "late-double-step",
        "ddc8a0e4b6ef3122": "over-a-piece", "166254532ae5dc78": "as-black",
        "d9b6115dac7b869c": "two-pawns", "21ea895474eb3b27": "unblock",
    },
    "pawn-captures": {
        "44e7b8ff4116105b": "first-capture", "5fa3f1010d03a108": "reach",
        "851936569dc4967f": "straight-ahead", "a0cb64bab4b1fb06": "as-black",
        "e9275ca9d8b822db": "empty-diagonal", "5ffe2cd7cbb63cfe": "take-all",
        "7ae0db3ba1290b83": "change-file", "521ea7877812556e": "pawn-chain",
    },
    "promotion": {
        "97538c591027e0a9": "first-promotion", "04dc7427d14a0b0a": "by-capture",
        "6940c2a172951a82": "new-piece", "9fcbbf0ab7fb7969": "underpromotion",
        "008eeb92fbc3bbbe": "second-queen", "885930c69b6fc1fd": "as-black",
    },
    "safe-squares": {
        "3cdbeeda80501f78": "rooks-file", "e41e2f3b8f3519aa": "protected-knight",
        "00587057808772ad": "free-knight", "53d5839589020044": "near-the-king",
        "e4d04ed1080d9227": "free-piece", "d4c8dec738e36269": "safe-route",
        "55955f789e65d482": "three-attackers", "859a67c54e8abd5f": "remove-the-rook",
    },
    "giving-check": {
        "e8949a555c3eaaaa": "with-the-rook", "1196baccb4487319": "with-the-bishop",
        "473949c276fda3c2": "shielded-king", "da3fea8c29f0c84c": "with-the-knight",
        "13f421730c5087e2": "with-a-pawn", "22274434d0ecbad4": "distant-bishop",
        "9932bd293c73eaaf": "double",
    },
    "check": {
        "008c7764af71d9b8": "away", "42be5709700418bc": "block", "f0d66a6bf8d9ee81": "capture",
        "974a26f4efdf7811": "ignoring-it", "90ab459f0c89e35d": "escape-squares",
        "b903369e5d45f1b1": "by-a-knight", "2f97b13c44ade94d": "double-as-black",
    },
    "pins": {
        "bbd90c81f5f354ad": "find-the-pin", "dc55918e81bd9c77": "pinned-knight",
        "cd628375fe295666": "pinned-rook", "0c5900f6db1e501a": "take-the-pinner",
        "a83d79d68158865d": "legal-capture", "7461fc91fb78aa6a": "pin-the-queen",
        "4d40e8a8f061d267": "guarded-square",
    },
    "checkmate": {
        "15cfa3c4e6cc7d08": "back-rank", "05dc39e69ddb837b": "escape-square",
        "fdd835e8654fd77a": "protected-queen", "f3898b3bfa1834a3": "blockable",
        "49abee06341932f1": "queen-beside-king", "641a92e33dd9d151": "right-rook",
        "2a1f71263db423ea": "as-black",
    },
    "mate-in-one": {
        "8407ef3847399efd": "with-a-rook", "ccfb9bc4628860f1": "with-the-queen",
        "70e8d58af8e1c224": "with-the-knight", "150ddced7beccf51": "with-a-bishop",
        "e80dc1bb6e0c9053": "with-a-pawn", "a8b750bb752adc68": "by-promotion",
        "18432ebcee2e0713": "by-a-pin",
    },
    "castling": {
        "eac2381b8d2f22cc": "kingside", "07cab9fe20853095": "queenside-as-black",
        "fc143fa1f6ce959f": "clear-the-way", "46ec74febe5e9dc4": "through-check",
        "e20e036621bb0e2c": "rook-has-moved", "f707bbb0f63ff85b": "out-of-check",
        "b3097d601a80b3f5": "attacked-rook", "a8912f33654affd3": "one-side-only",
        "8f92138fa95a5d86": "block-the-bishop",
    },
    "en-passant": {
        "31f89129687a945c": "first-capture", "3d594ca8f6296178": "which-pawn",
        "3bb709adc90c9a4f": "too-late", "9991bfd5e2f284c4": "reach", "21a3767c401324a9": "in-time",
        "edd3dc284b5f3f1f": "after-single-step", "43e623584ae589d0": "as-black",
        "1d4513f0450ac405": "out-of-check",
    },
    "setting-up": {
        "7f5566dce7ee7187": "turn-the-board", "b22361277edd4009": "first-rank",
        "ce7bf8ed8942330f": "queens-and-kings", "c5dd87eaeacedd09": "swapped-pieces",
        "ec31cdd53170ed94": "first-move", "5ad4740c036b75c1": "whole-board",
    },
    "stalemate": {
        "9a8a50ec952e40a9": "king-and-pawn", "8f851dcf43053e16": "rook-on-the-edge",
        "d32de0b00bb46c6d": "pawn-can-move", "052a10f306b4de58": "give-it",
        "ef9c66ee04c6028a": "pinned-bishop", "e5c42b28da0c95f7": "avoid-it",
        "b394a550b9ee2d9c": "unprotected-queen", "43337df8e5780335": "underpromotion",
    },
    "no-mate-possible": {
        "f43938ba6fc05402": "lone-knight", "fedd6795974a3d27": "lone-pawn",
        "cb02b1a1a7bfb56a": "take-the-pawn", "6fd182576d26b50a": "right-capture",
        "a67e572b23c4bb79": "locked-pawns", "823ee33261be764d": "open-files",
    },
    "repetition": {
        "a357f52565ae8163": "perpetual-check", "99edec343bd21626": "third-time",
        "3af01442d017f774": "castling-right", "bf87ebd0cef344a7": "fifth-time",
    },
    "fifty-moves": {
        "1fb9b3451f084aec": "pawn-move", "d8a04ba3dab95f54": "capture", "1c9368f3cd4f770c": "check",
        "25691a69141dad9a": "twenty-five-each", "d5f7371cbbac3e95": "mate-on-the-last-move",
    },
    "agreement-and-resignation": {
        "efea97a9f104aa9e": "offer-ignored", "7dcb787cbe7c7c64": "offer-accepted",
        "66c8a42a51905ffb": "better-than-a-draw", "0008d9d7f838895a": "resigning",
        "d17a57f7626164d6": "against-a-bare-king",
    },
    "clock": {
        "11899feb93e4ba13": "whose-time", "4c25526c75636b7e": "increment",
        "64b665a9aa28fbd0": "far-ahead", "f505ec46c47330e8": "against-a-bare-king",
        "4e618e8a264d3311": "against-a-pawn", "872ce20f530d79f4": "last-second",
    },
    "notation": {
        "063cfea77cd9ad96": "pawn-move", "88c73a06d7a8f9ce": "piece-letter",
        "8a7c1d863d6ec210": "pawn-capture", "025a3bfb9e861725": "two-knights",
        "b1842643d2316a3e": "promotion", "eb77b6221ae61453": "five-moves",
        "aa25b4684212f8e4": "fools-mate",
    },
    "writing-moves": {
        "f4ff9d3c1a08bd91": "pawn-move", "fee4d64b99352a29": "knight-move",
        "6926684d657f6d5d": "capture", "f307abd21b44f84a": "pawn-capture",
        "18f6a4be8641a7ea": "check", "f1d800c444f309fc": "castling",
        "3a72b846174a427b": "promotion", "be2b715e63d59d1f": "two-rooks",
    },
    "piece-values": {
        "0bde3d4fc4290369": "most-valuable", "7ab0e13b96d78c83": "rook-against-two",
        "39bf00e1d78da111": "free-piece", "5018f9ffbc9e5ad3": "cheaper-taker",
        "63b7c68f42524270": "rook-for-knight", "4652e6d43f739669": "best-capture",
    },
    "safe-pieces": {
        "196d9638cbbbe9c7": "unprotected-piece", "0054bcbb8e4bcf32": "move-away",
        "8e97607def03dcf8": "protect", "191a068f0d0ffbb0": "cheaper-attacker",
        "8073ab781441eb45": "free-piece", "f9e04e0fed335e45": "back-rank",
        "2388ad8c6129fd0d": "fork",
    },
    "two-rook-mate": {
        "85927b09456ec4f6": "last-rung", "3adc81f014c33b65": "next-rung",
        "a4967385141b986f": "two-rungs", "f4f45028400061e4": "attacked-rook",
        "902792973e47f1b1": "from-the-centre",
    },
    "queen-mate": {
        "5561618f470450b1": "final-move", "f038c95f2d1bfa18": "shut-him-in",
        "209506955502910a": "bring-the-king", "77e64d8a2785be78": "to-the-edge",
        "e4720fb2a097bafd": "from-the-centre",
    },
    "rook-mate": {
        "39f2c587b4c3a3f4": "final-move", "7d843cabc806ab75": "push-back",
        "238d567b6bb32818": "in-two", "6e291fe22e8572dd": "on-the-edge",
        "df4295203ebff8e9": "from-the-centre",
    },
    "opening": {
        "0fd24ab96795fce0": "centre-pawn", "c882900a705baba5": "develop",
        "cbef6616ed36c1ed": "develop-and-protect", "be59debead62d1bd": "castle",
        "9425f481d09729d1": "stop-the-mate", "1fe64b8c61a14ad6": "chase-the-queen",
        "0436b5fa360592d8": "open-king",
    },
    "final-test": {
        "1bcdbe2661e56694": "board", "52c97ca4d488c46a": "square-names",
        "e7c14592195868c8": "pieces", "1019f6598d3b82a1": "setting-up", "389b707fcf036b50": "rook",
        "280774668a437bdb": "bishop", "3252a7b427bc5652": "queen", "0efcc54c5b36ae5b": "knight",
        "f1431138010b9108": "king", "ac29b3d2c5d10c1c": "capturing",
        "2876d3a8292fb998": "pawn-moves", "cb82273532d2903a": "pawn-captures",
        "c5d598ef37e5629d": "promotion", "ea6c0ae0ab50a44f": "safe-squares",
        "b3404629e5f52d5a": "giving-check", "371a87d5756b3a65": "out-of-check",
        "16ea9e0a8489e135": "pinned-bishop", "e032c57ddcdbfdf2": "pinned-rook",
        "00ac6b991b231394": "checkmate", "65f792d01c89870c": "castling-into-check",
        "8fbbbdb2d63a1947": "castling-attacked-rook", "e4d70021a0506fa2": "castle",
        "fcabe0bab6a9697a": "en-passant", "e45af47f24445271": "stalemate",
        "046c0b74b0c1d788": "no-mate-possible", "3713f18ae168e605": "repetition",
        "d8bb612aeb0b58b9": "fifty-moves", "df4bda9c14fc48f0": "draw-offer",
        "3031a2906876b9cc": "clock", "daef3e5d493f9c7a": "notation",
    },
}  # fmt: skip
