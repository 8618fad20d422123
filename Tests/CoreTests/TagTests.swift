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

    @Test(arguments: [
        ("GBK", "让我们荡起双桨|北京少年合唱团"), ("BIG5", "月亮代表我的心|鄧麗君"), ("CP932", "残酷な天使のテーゼ|高橋洋子"),
        ("CP949", "강남스타일|싸이"), ("CP1251", "Группа крови|Кино"), ("CP1255", "ירושלים של זהב|נעמי שמר"),
        ("UTF-8", "Motörhead"),
    ])
    func oldTagsAreGuessedTogether(encoding: String, fields: String) throws {
        let texts = fields.split(separator: "|").map(String.init)
        let frames = try zip(["TIT2", "TPE1"], texts).flatMap { id3Frame($0, [0] + (try encode($1, as: encoding))) }
        let tags = Tags(of: DataBytes(Data(id3Tag(frames))))
        #expect([tags[.title], tags[.artist]].compactMap { $0 } == texts)
        #expect(tags.encoding?.certainty == (encoding == "UTF-8" ? .known : .guessed))
    }

    @Test(arguments: [("CP1255", "לי ולך"), ("CP1258", "Viêt Nam"), ("CP1250", "žluťoučký kůň")])
    func aNamedEncodingKeepsTheLastLetter(name: String, text: String) throws {
        #expect(LegacyEncoding(named: name)?.decode(try encode(text, as: name)) == text)
    }

    @Test func textThatIsNotInTheNamedEncodingLosesNoLetter() throws {
        #expect(LegacyEncoding(named: "GBK")?.decode(try encode("Beyoncé", as: "CP1252")) == "Beyoncé")
    }

    @Test func theFrontCoverIsTheArtworkWhereverItStands() {
        let pictures = [(4, "back"), (0, "other"), (3, "front")].flatMap {
            id3Frame("APIC", Array("\0image/png\0".utf8) + [$0, 0] + $1.utf8)
        }
        #expect(Tags(of: DataBytes(Data(id3Tag(pictures)))).artwork == Data("front".utf8))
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
        let frames = id3Frame("TCON", [0] + "(8)".utf8) + id3Frame("TIT2", [1, 0xFF, 0xFE, 0x41, 0])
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
