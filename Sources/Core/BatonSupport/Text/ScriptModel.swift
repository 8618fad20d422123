import Foundation

/// How likely each character is in text of one encoding.
///
/// The East Asian standards sort characters into frequent and rare blocks, which does most of the work.
/// General detectors need whole sentences, and a tag may have two characters.
struct ScriptModel: Sendable {
    /// A character with the bytes that encode it and the characters beside it.
    struct Occurrence {
        let character: Unicode.Scalar
        let code: Int
        let previous: Unicode.Scalar
        let next: Unicode.Scalar

        var touchesLatinLetter: Bool { [previous, next].contains { $0.isASCII && $0.properties.isAlphabetic } }
        var breaksCase: Bool { character.properties.isUppercase && previous.properties.isLowercase }
    }

    enum Width {
        case single, double, utf8
        /// Two bytes, but one for half-width kana.
        case shiftJIS

        func bytes(of character: Unicode.Scalar) -> Int {
            if character.isASCII || self == .utf8 { return character.utf8.count }
            return self == .single || (self == .shiftJIS && (0xFF61...0xFF9F).contains(character.value)) ? 1 : 2
        }
    }

    let encoding: LegacyEncoding
    private let locales: [String]
    private let width: Width
    private let probability: @Sendable (Occurrence) -> Double

    /// The declared encoding has a higher prior.
    func prior(in locale: String) -> Double {
        locales.contains(where: locale.hasPrefix) ? 1 : encoding == Self.western.encoding ? 0 : -3
    }

    func logLikelihood(of bytes: [UInt8]) -> Double {
        guard let (text, isCut) = encoding.convert(bytes) else { return -.infinity }
        let characters = [" "] + Array(text.unicodeScalars) + [" "]
        var rest = bytes[...]
        return characters.indices.dropFirst().dropLast().reduce(isCut ? -9 : 0) { total, index in
            let character = characters[index]
            let own = rest.prefix(width.bytes(of: character))
            rest = rest[own.endIndex...]
            let occurrence = Occurrence(
                character: character, code: own.reduce(0) { $0 << 8 | Int($1) }, previous: characters[index - 1],
                next: characters[index + 1])
            return total + log(character.isASCII ? 0.05 : probability(occurrence))
        }
    }
}

extension ScriptModel {
    static let all = [western, unicode, cyrillic, simplifiedChinese, traditionalChinese, japanese, korean]

    /// Accented letters usually occur next to ASCII letters.
    static let western = ScriptModel(encoding: .init(known: "CP1252"), locales: [], width: .single) { seen in
        guard seen.character.properties.isAlphabetic else {
            return "©®°´‘’“”–—…«»¡¿·€£½²×\u{A0}".unicodeScalars.contains(seen.character) ? 0.003 : 0.0001
        }
        let isCommon = "éèáàäöüñçíóúåøãêâôîïëõßæ".contains(seen.character.properties.lowercaseMapping)
        let followsAccent = !seen.previous.isASCII && seen.previous.properties.isAlphabetic
        let fitsCase = seen.character.properties.isLowercase ? 1 : seen.breaksCase ? 0.005 : 0.3
        return (isCommon ? 0.035 : 0.006) * fitsCase * (followsAccent ? 0.15 : 1) * (seen.touchesLatinLetter ? 1 : 0.2)
    }

    /// Other text is rarely valid UTF-8 by chance.
    private static let unicode = ScriptModel(encoding: .init(known: "UTF-8"), locales: [], width: .utf8) { _ in 0.003 }

    /// Whole words are Cyrillic, with ordinary capitals.
    private static let cyrillic = ScriptModel(
        encoding: .init(known: "CP1251"), locales: ["ru", "uk", "bg", "be", "sr", "mk"], width: .single
    ) { seen in
        let byFrequency = Array("оеаинтсрвлкмдпуяыьгзбчйхжшюіцщэфъёїє")
        guard let rank = byFrequency.firstIndex(of: Character(seen.character.properties.lowercaseMapping)) else {
            return "«»‘’–—…№".unicodeScalars.contains(seen.character) ? 0.002 : 0.0001
        }
        let fitsCase =
            seen.breaksCase
            ? 0.003 : seen.character.properties.isUppercase ? 0.35 : seen.previous.properties.isUppercase ? 0.7 : 1
        return 0.1 * pow(0.9, Double(rank)) * fitsCase * (seen.touchesLatinLetter ? 0.005 : 1)
    }

    private static let simplifiedChinese = doubleByte(
        "GBK", locales: ["zh_CN", "zh_SG"], frequent: Frequent.hanzi + Frequent.simplified, lowestTrail: 0xA1,
        blocks: [
            (0xB0A1...0xD7F9, 0.45 / 3400), (0xD8A1...0xF7FE, 0.02 / 3000), (0xA1A1...0xA3FE, 0.02 / 280),
            (0xA4A1...0xA5F6, 0.002 / 170),
        ])

    private static let traditionalChinese = doubleByte(
        "BIG5-HKSCS", locales: ["zh_TW", "zh_HK", "zh_MO"], frequent: Frequent.hanzi + Frequent.traditional,
        blocks: [(0xA440...0xC67E, 0.47 / 5000), (0xA140...0xA3BF, 0.02 / 400)])

    private static let japanese = doubleByte(
        "CP932", locales: ["ja"], frequent: "",
        blocks: [
            (0x829F...0x8396, 0.55 / 170), (0x8140...0x829A, 0.07 / 200), (0x889F...0x9872, 0.36 / 3000),
            (0xA6...0xDF, 0.01 / 60),
        ])

    private static let korean = doubleByte(
        "CP949", locales: ["ko"], frequent: Frequent.hangul, lowestTrail: 0xA1,
        blocks: [(0xB0A1...0xC8FE, 0.2 / 2200), (0xA1A1...0xA3FE, 0.01 / 280)])

    /// - Parameter lowestTrail: Codes with a lower second byte are later, rare additions to the standard.
    private static func doubleByte(
        _ name: String, locales: [String], frequent: String, lowestTrail: Int = 0,
        blocks: [(codes: ClosedRange<Int>, each: Double)]
    ) -> ScriptModel {
        let frequent = Set(frequent.unicodeScalars)
        return ScriptModel(
            encoding: .init(known: name), locales: locales,
            width: name == "CP932" ? .shiftJIS : .double
        ) { seen in
            let block = seen.code & 0xFF < lowestTrail ? nil : blocks.first { $0.codes.contains(seen.code) }
            let own = frequent.contains(seen.character) ? 0.55 / Double(frequent.count) : block?.each ?? 1e-6
            return own * (seen.touchesLatinLetter ? 0.1 : 1)
        }
    }
}

/// Everyday characters, and those that fill song titles and people's names.
private enum Frequent {
    static let hanzi = """
        的一是不了在人有我他她你中大上到地也子道出而要就下得可年生自那能之都好看起成只如事把用第想作美情己面最女但前些所同日手又行意方期它\
        回位分老因很名法知世什次使身者被高已其此常活正感明力理文定本公特做外孩相西果走月十向全信重三工物每真太比才夫再水像眼等却加主界利海\
        受表少代先口由死安性光白住望花音天心多小去以和家无如今夜雨雪春秋星歌曲王李林黄周吴徐何郭思念梦青山金城平民朋友永快幸福笑再故
        """
    static let simplified = "这个们来为国说时会着过对里后么发当没还样种总从开现动头经长儿爱给间亲进话与见问点几实车气别书电门听难乐风云红张刘陈杨赵孙华恋泪欢飞远离忆伤专辑"
    static let traditional = "這個們來為國說時會著過對裡後麼發當沒還樣種總從開現動頭經長兒愛給間親進話與見問點幾實車氣別書電門聽難樂風雲紅張劉陳楊趙孫華戀淚歡飛遠離憶傷專輯無夢黃吳"
    static let hangul = """
        이다는의에을하가고지를로한서기사은도리자어대아나시인수그일정들해게있적보으부상주전구스라만것제장요니성여과우마원내소동미화국면문연신\
        세조없위경거계공비무중오생모치않었했유드개물트학려러실분방선간영말안음야진네와바각때너날랑눈별밤꿈노래박김최희현민준
        """
}
