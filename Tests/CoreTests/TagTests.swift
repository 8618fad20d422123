import BatonCodecs
import BatonSupport
import Foundation
import TestSupport
import Testing

struct TagTests {
    let scratch = Scratch()

    func encode(_ text: String, as encoding: String) throws -> [UInt8] {
        Array(try Program.check(["iconv", "-t", encoding, scratch.write(UUID().uuidString, text).path]).outputData)
    }

    /// None of these is among the real files, so they show whether the method is general.
    @Test(arguments: [
        ("GBK", "甜蜜蜜|邓丽君"), ("GBK", "海阔天空|Beyond"), ("GBK", "童话"), ("GBK", "菊花台|依然范特西"), ("GBK", "匆匆那年|王菲"),
        ("GBK", "Track 01|未知艺术家"), ("BIG5", "月亮代表我的心|鄧麗君"), ("BIG5", "倔強|五月天"), ("BIG5", "聽海|張惠妹"), ("BIG5", "浮誇|陳奕迅"),
        ("CP932", "さくら"), ("CP932", "残酷な天使のテーゼ|高橋洋子"), ("CP932", "津軽海峡冬景色|石川さゆり"), ("CP932", "東京事変|群青日和"),
        ("CP949", "강남스타일|싸이"), ("CP949", "좋은 날|아이유"), ("CP1251", "Группа крови|Кино"), ("CP1251", "Осень|ДДТ"),
        ("CP1251", "Ария"),
        ("CP1251", "Океан Ельзи|Обійми"), ("CP1252", "Déjà vu|Beyoncé"), ("CP1252", "Björk|Jóga"),
        ("CP1252", "Mötley Crüe"),
        ("CP1252", "Ágætis byrjun|Sigur Rós"), ("CP1252", "Águas de Março|João Gilberto"),
        ("CP1252", "Édith Piaf|Hymne à l’amour"),
        ("CP1252", "Größenwahn|Die Ärzte"), ("CP1252", "Hyvää yötä"), ("CP1252", "¿Qué será?|Coração"),
        ("CP1252", "Café"), ("CP1252", "© 1999"),
        ("UTF-8", "Motörhead"), ("UTF-8", "夜曲"),
    ])
    func theRightTextComesOut(encoding: String, fields: String) throws {
        let texts = fields.split(separator: "|").map(String.init)
        let bytes = try texts.map { try encode($0, as: encoding) }
        #expect(bytes.map(LegacyEncoding.guess(bytes, environment: [:]).decode) == texts)
    }

    @Test func theLocaleTipsACloseCallAndTheOverrideDecides() throws {
        let bytes = try encode("阿妹", as: "BIG5")
        func guess(_ environment: [String: String]) -> String {
            LegacyEncoding.guess([bytes], environment: environment).decode(bytes)
        }
        #expect(guess(["LANG": "zh_TW.UTF-8"]) == "阿妹")
        #expect(
            guess(["LANG": "zh_TW.UTF-8", "BATON_TAG_ENCODING": "latin1"]).unicodeScalars.map(\.value)
                == bytes.map(UInt32.init))
        let french = try encode("Été indien", as: "CP1252")
        #expect(
            ["zh_CN", "ru_RU", "ja_JP"].allSatisfy {
                LegacyEncoding.guess([french], environment: ["LANG": $0]).decode(french) == "Été indien"
            })
    }

    @Test(arguments: [("a.mp3", "3"), ("a.mp3", "4"), ("a.m4a", "4"), ("a.flac", "4"), ("a.opus", "4"), ("a.wav", "4")])
    func everyFamilyGivesTheSameFields(name: String, id3Version: String) throws {
        let fields: [TagField: String] = [
            .title: "Tïtle 题", .artist: "Artist", .album: "Album", .genre: "Jazz", .track: "3/12",
        ]
        let options =
            fields.flatMap { ["-metadata", "\($0)=\($1)"] } + (name == "a.mp3" ? ["-id3v2_version", id3Version] : [])
        let tags = Tags(of: try FileBytes(path: scratch.audio(name, seconds: 0.2, options).path))
        #expect(fields.allSatisfy { tags[$0] == $1 }, "\(tags)")
    }

    @Test func anUnsynchronisedTagWithANumberedGenre() {
        func frame(_ id: String, _ content: [UInt8]) -> [UInt8] {
            Array(id.utf8) + [0, 0, 0, UInt8(content.count), 0, 0] + content
        }
        let frames = frame("TCON", [0] + "(8)".utf8) + frame("TIT2", [1, 0xFF, 0xFE, 0x41, 0])
        let body = frames.flatMap { $0 == 0xFF ? [$0, 0] : [$0] }
        let tags = Tags(of: DataBytes(Data(Array("ID3".utf8) + [3, 0, 0x80, 0, 0, 0, UInt8(body.count)] + body)))
        #expect((tags[.genre], tags[.title]) == ("Jazz", "A"))
    }

    @Test(
        .realAudio,
        arguments: [
            "id3v22-artwork.mp3", "id3-chapters.mp3", "id3v24-lyrics.mp3", "alac-itunes.m4a", "itunes-8bit.aiff",
        ])
    func damagedTagsNeverCrash(name: String) throws {
        let whole = try Data(contentsOf: URL(fileURLWithPath: RealFile.path(name)))
        var random = SeededGenerator(state: 2)
        let readable = (0..<60).count { _ in
            var damaged = whole
            for _ in 0..<8 {
                damaged[Int.random(in: 0..<min(3000, whole.count), using: &random)] = .random(
                    in: 0...255, using: &random)
            }
            return !Tags(of: DataBytes(damaged)).items.isEmpty
        }
        #expect(readable > 0)
    }

    @Test func aLongMP4IsReadFromItsTablesAsFFmpegWouldReadIt() throws {
        let file = try scratch.audio(
            "long.m4a", "0.25*sin(2*PI*(200*t+t*t))", seconds: 470,
            ["-b:a", "32k", "-aac_coder", "fast", "-aac_pns", "0"])
        let decoder = try openDecoder(for: FileBytes(path: file.path))
        let reference = try Samples(file: file, isMono: true)
        #expect(decoder.duration == 470)
        for start in [0, 300.25, 12.5, 469] {
            try decoder.seek(to: Int(start * 48_000))
            let differences = zip(try decoder.read(frames: 500), reference[start..<start + 1].channel(0)).map {
                abs($0 - $1)
            }
            #expect(differences.max() ?? 1 < 1e-4)
        }
        #expect(try decoder.readAll().count == 47_500)
    }
}
