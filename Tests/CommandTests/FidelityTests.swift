import BatonCodecs
import Foundation
import TestSupport
import Testing

/// What goes in comes out, or the command says what did not.
struct FidelityTests {
    let scratch = Scratch()

    @discardableResult
    func ffmpeg(_ arguments: String) throws -> Data {
        let run = try Program.run(["sh", "-c", "ffmpeg -v error -y " + arguments], in: scratch.url)
        try #require(run.status == 0, "\(run.errors)")
        return run.outputData
    }

    func layout(of name: String) throws -> String {
        try Program.check([
            "ffprobe", "-v", "error", "-show_entries", "stream=channel_layout", "-of", "csv=p=0", scratch[name].path,
        ]).output
    }

    @Test(arguments: [
        ("3.0", "pcm_s16le", "flac"), ("3.0", "pcm_s24le", "m4a"), ("2.1", "pcm_s16le", "flac"),
        ("quad", "pcm_s16le", "aiff"),
        ("5.1(side)", "pcm_s32le", "wav"), ("7.1", "pcm_f64le", "caf"), ("3.1", "pcm_f32le", "aifc"),
    ])
    func losslessConversionKeepsEveryBitAndTheLayout(channels: String, codec: String, container: String) throws {
        let noise = (0..<8).map { "sin(\($0 + 1)*n*n)/2" }.prefix(
            ["3.0": 3, "2.1": 3, "quad": 4, "3.1": 4, "7.1": 8][channels] ?? 6)
        try ffmpeg("-f lavfi -i 'aevalsrc=\(noise.joined(separator: "|")):c=\(channels):d=0.3' -c:a \(codec) in.wav")
        let options = container == "m4a" ? ["--codec", "alac"] : []
        #expect(
            try Program.run([Places.baton, "convert", "in.wav", "out." + container] + options, in: scratch.url).errors
                == "")
        #expect(try ffmpeg("-i out.\(container) -f f64le -") == ffmpeg("-i in.wav -f f64le -"))
        #expect(try layout(of: "out." + container) == layout(of: "in.wav"))
    }

    @Test(arguments: [
        ("5.1", "pcm_s16le", ["out.mp3"], "6 channels are mixed down to 2"),
        ("mono", "pcm_s32le", ["out.flac"], "rounded to 24 bits"),
        ("mono", "pcm_f32le", ["out.aiff"], "float samples are rounded"),
        ("2.1", "pcm_s16le", ["out.m4a", "--codec=alac"], "speaker positions"),
    ])
    func whatTheTargetCannotHoldIsNamed(channels: String, codec: String, output: [String], warning: String) throws {
        try ffmpeg("-f lavfi -i anullsrc=cl=\(channels):d=0.1 -c:a \(codec) in.wav")
        expectOneLine(
            try Program.run([Places.baton, "convert", "in.wav"] + output, in: scratch.url), status: 0, saying: warning)
    }

    @Test(arguments: ["mp3", "m4a", "flac", "ogg", "opus", "wav", "aiff", "aac", "caf"])
    func everyTagSurvivesTheWayThereAndBack(container: String) throws {
        let fields = [
            "REPLAYGAIN_TRACK_GAIN": "-6.00 dB", "ISRC": "USX", "BPM": "120", "ARTISTSORT": "Sort",
            "MUSICBRAINZ_TRACKID": "abc",
            "MY_OWN": "Ünï",
        ]
        let chapters = ["0\nEND=400\ntitle=One", "400\nEND=1000\ntitle=Två"].map {
            "[CHAPTER]\nTIMEBASE=1/1000\nSTART=\($0)\n"
        }
        try scratch.write(
            "tags",
            ";FFMETADATA1\ntrack=3\nTRACKTOTAL=12\n" + fields.map { "\($0)=\($1)\n" }.joined() + chapters.joined())
        try ffmpeg("-f lavfi -i color=s=16x16 -frames 1 a.png")
        try ffmpeg(
            "-f lavfi -i sine=d=1 -i tags -map_metadata 1 -attach a.png -attach a.png -metadata:s:t mimetype=image/png -c:a flac in.mka"
        )
        let there = try baton("convert", "in.mka", "there." + container, in: scratch)
        #expect(
            there.errors
                == (container == "caf" ? "baton: there.caf: it cannot hold these tags: artwork, chapters\n" : ""))
        #expect(try baton("convert", "there." + container, "back.flac", "--bits=16", in: scratch).errors == "")
        let tags = Tags(of: try FileBytes(path: scratch["back.flac"].path))
        #expect(
            fields.allSatisfy { name, text in tags.items.contains { $0.property == name && $0.text == text } },
            "\(tags)")
        #expect([tags[.track], tags[.trackCount]].compactMap { $0 }.joined(separator: "/") == "3/12")
        guard container != "caf" else { return }
        #expect(tags.items.count { $0.field == .artwork } == 2)
        #expect(tags.chapters.map(\.title) == ["One", "Två"] && tags.chapters.last?.time.lowerBound == 0.4)
    }

    @Test func repeatedValuesAndUnknownFramesAreKept() throws {
        let frames =
            id3Frame("TPE1", Array("\0One\0Two".utf8)) + id3Frame("PRIV", Array("owner\0data".utf8))
            + ["\0deu\0eins", "\0eng\0one"].flatMap { id3Frame("COMM", Array($0.utf8)) }
            + id3Frame("IPLS", Array("\0producer\0P".utf8))
        try scratch.write(
            "in.mp3", id3Tag(frames) + Data(contentsOf: scratch.audio("in.mp3", seconds: 1, ["-id3v2_version", "0"])))
        #expect(try baton("convert", "in.mp3", "out.aiff", in: scratch).errors == "")
        for frame in ["owner\0data", "deu\0eins", "eng\0one", "producer\0P"] {
            #expect(try Data(contentsOf: scratch["out.aiff"]).contains(Data(frame.utf8)))
        }
        expectOneLine(
            try baton("convert", "in.mp3", "out.m4a", in: scratch), status: 0, saying: "cannot hold these tags: priv")
        #expect(try Tags(of: FileBytes(path: scratch["out.m4a"].path))[.artist] == "One; Two")
    }

    @Test func aValueThatTheTargetWouldChangeIsNamed() throws {
        try scratch.audio("in.flac", seconds: 0.1, ["-metadata", "track=A3", "-metadata", "disc=01/02"])
        expectOneLine(
            try baton("convert", "in.flac", "out.m4a", in: scratch), status: 0, saying: "these tags: tracknumber\n")
    }

    @Test(arguments: ["m4a", "ogg"], ["3.0", "6.1", "7.1"])
    func noChannelIsErasedByALossyCodec(container: String, channels: String) throws {
        let count = ["3.0": 3, "6.1": 7][channels] ?? 8
        let tones = (0..<count).map { "sin(2*PI*\($0 == 3 ? 60 : 400 + 100 * $0)*t)/4" }.joined(separator: "|")
        try ffmpeg("-f lavfi -i 'aevalsrc=\(tones):c=\(channels):s=48000:d=0.5' in.wav")
        #expect(try baton("convert", "in.wav", "out." + container, in: scratch).errors == "")
        for channel in [2, count - 1] {
            let sound = Samples(raw: try ffmpeg("-i out.\(container) -af 'pan=stereo|c0=c\(channel)' -f f32le -"))
            #expect(sound[0.1..<0.4].gain(Double(400 + 100 * channel)) ≈ (1 ± 0.1))
        }
    }

    @Test(arguments: ["ogg", "opus"])
    func aChainedFilePlaysWholeAndSeeks(container: String) throws {
        let links = try [(440, 48_000), (880, container == "ogg" ? 32_000 : 48_000)].map {
            try Data(
                contentsOf: scratch.audio(
                    "link." + container, "0.25*sin(2*PI*\($0)*t)", seconds: 2, rate: $1, ["-bitexact"]))
        }
        let file = try scratch.write("chain." + container, Data(links.joined()))
        #expect(try openDecoder(for: FileBytes(path: file.path)).duration == 4)
        try baton("play", file.path, "--start", "1", "--to", "out.wav", in: scratch)
        let sound = try Samples(file: scratch["out.wav"])
        #expect(sound.duration ≈ (3 ± 0.01) && sound[0.2..<0.8].gain(440) > 0.9 && sound[1.2..<2.8].gain(880) > 0.9)
    }

    @Test(arguments: [0xFFFF_FFFF, 0x7FFF_FFFF, 192_000 * 24_000 % (1 << 32)])
    func aStreamedWAVPastFourGibibytesIsWhole(statedSize: Int) throws {
        var header = try ffmpeg("-f lavfi -i anullsrc=r=48000 -t 0.01 -bitexact -f wav -").prefix(44)
        for offset in [4, 40] {
            header.replaceSubrange(offset..<offset + 4, with: (0..<4).map { UInt8(statedSize >> ($0 * 8) & 255) })
        }
        let file = try FileHandle(forWritingTo: scratch.write("big.wav", header))
        try file.seek(toOffset: 44 + 192_000 * 24_000 - 4)
        try file.write(contentsOf: [0, 0x40, 0, 0x40])
        #expect(try baton("play", "big.wav", "--start", "23999", "--to", "out.wav", in: scratch).errors == "")
        let sound = try Samples(file: scratch["out.wav"])
        #expect(sound.duration == 1 && sound.values.last == 0.5)
    }

    @Test(arguments: [
        "-f lavfi -i sine=440:d=1 -f lavfi -i sine=880:d=2 -map 0 -map 1 -disposition:a:0 0 -disposition:a:1 default -f mp4",
        "-f lavfi -i color=s=64x64:d=2 -f lavfi -i sine=880:d=2 -f avi", "-f lavfi -i sine=880:d=2 -strict -2 -f dts",
    ])
    func theSoundThatFFmpegWouldPickIsPlayed(recipe: String) throws {
        try ffmpeg(recipe + " in")
        #expect(try baton("play", "in", "--to", "out.wav", in: scratch).errors == "")
        let sound = try Samples(file: scratch["out.wav"])
        #expect(sound.duration ≈ (2 ± 0.06) && sound[1.2..<1.8].gain(880) > 0.4)
    }

    @Test(arguments: ["wav", "aiff", "caf", "mp3", "flac", "ogg", "m4a", "mka", "au", "w64", "wma"])
    func aTruncatedFileGetsAWarningAndAWholeOneDoesNot(container: String) throws {
        let whole = try Data(
            contentsOf: scratch.audio("whole." + container, "random(0)-0.5", seconds: 6, ["-movflags", "faststart"]))
        try scratch.write("cut", whole.prefix(whole.count * 2 / 3))
        for command in [
            ["convert", "--force", "--bits=16", "IN", "out.wav"], ["play", "IN", "--to", "out.wav"], ["info", "IN"],
        ] {
            func run(_ name: String) throws -> Program {
                try Program.run([Places.baton] + command.map { $0 == "IN" ? name : $0 }, in: scratch.url)
            }
            #expect(try run("whole." + container).errors == "")
            expectOneLine(try run("cut"), status: 0, saying: "truncated")
        }
    }

    @Test(arguments: [
        "simulate plays.scenario --audio a.wav", "simulate plays.scenario --report a.wav", "simulate records.scenario",
        "play outer.m3u --to inner.m3u", "play --to a.wav - <a.wav",
    ])
    func noOutputDestroysAnInput(command: String) throws {
        let files = try [
            scratch.audio("a.wav"), scratch.write("plays.scenario", "open a\na: play a.wav"),
            scratch.write("inner.m3u", "a.wav"),
            scratch.write("records.scenario", "open a\na: play a.wav\na: record a.wav"),
            scratch.write("outer.m3u", "inner.m3u"),
        ]
        let before = try files.map { try Data(contentsOf: $0) }
        expectOneLine(
            try Program.run(["sh", "-c", "'\(Places.baton)' " + command], in: scratch.url), status: 1,
            saying: "also an input")
        #expect(try files.map { try Data(contentsOf: $0) } == before)
    }

    @Test func aFileThatAppearsDuringAConversionIsLeftAlone() throws {
        let source = try FileBytes(path: scratch.audio("in.wav").path)
        let conversion = Conversion(source, try openDecoder(for: source))
        #expect(throws: Conversion.Failure.self) {
            try conversion.write(
                EncodingPlan(.flac, resembling: conversion.decoder.format), to: scratch["out.flac"].path
            ) { _ in
                (try? scratch.write("out.flac", "mine")) != nil
            }
        }
        #expect(try Data(contentsOf: scratch["out.flac"]) == Data("mine".utf8))
    }
}
