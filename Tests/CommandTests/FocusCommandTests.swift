import Foundation
import TestSupport
import Testing

struct FocusCommandTests {
    let scratch = Scratch()

    @Test(arguments: [
        (["play", "--as", "musik", "a.wav"], "media"), (["run", "--duck-to", "30", "--", "true"], "30%, 0.3 or -10dB"),
        (["hold"], "needs --as"), (["explain", "F15"], "F1–F14"), (["play", "--raw", "s16le", "-"], "all three"),
        (["play", "--raw", "s16le", "a.wav"], "standard input"), (["play", "-", "-"], "only once"),
    ])
    func wrongUsageGetsTheChoices(arguments: [String], advice: String) throws {
        let run = try Program.run([Places.baton] + arguments)
        #expect(run.status == 2 && run.errors.contains(advice), "\(run.errors)")
    }

    @Test func explainPrintsOneWholeRule() throws {
        let text = try baton("explain", "f2").output
        #expect(text.hasPrefix("F2. While") && text.contains("the later waits") && !text.contains("F3."))
        for rule in ["S11", "S45", "P1", "L16"] { #expect(try baton("explain", rule).output.hasPrefix(rule + ". ")) }
    }

    @Test(arguments: ["a.wav", "a.flac", "a.mp3", "a.ogg", "a.m4a", "a.aac", "a.s16le"])
    func standardInputSoundsAsTheFileDoes(name: String) throws {
        let isRaw = name.hasSuffix("s16le")
        try scratch.audio(name, seconds: 3, isRaw ? ["-f", "s16le"] : [])
        let options = isRaw ? "--raw s16le --sample-rate 48000 --channels 1" : ""
        let run = try Program.run(
            ["sh", "-c", "cat \(name) | '\(Places.baton)' play --to out.wav \(options) -"], in: scratch.url)
        #expect(run.status == 0 && run.errors.isEmpty, "\(run.errors)")
        let sound = try Samples(file: scratch["out.wav"])
        #expect(sound.duration ≈ (3 ± (name == "a.aac" ? 0.05 : 0.001)))
        #expect(sound[1..<2].gain(440) ≈ (1 ± 0.06))
    }

    @Test func aFolderPlaysInTheOrderOfItsNamesOrShuffled() throws {
        try FileManager.default.createDirectory(at: scratch["album/disc"], withIntermediateDirectories: true)
        let names = ["1 a", "2 b", "10 c", "disc/1", "disc/2", "disc/3", "disc/4", "disc/5", "disc/6", "disc/7"]
        for (index, name) in names.enumerated() {
            try scratch.audio("album/\(name).wav", "\(index + 1)/16", seconds: 0.1)
        }
        try scratch.write("album/cover.jpg", "not sound")
        func order(_ options: String...) throws -> [Int] {
            let run = try Program.run([Places.baton, "play", "album", "--to", "out.wav"] + options, in: scratch.url)
            #expect(run.status == 0 && run.errors.isEmpty, "\(run.errors)")
            let sound = try Samples(file: scratch["out.wav"]).channel(0)
            return stride(from: 2400, to: sound.count, by: 4800).map { Int((sound[$0] * 16).rounded()) }
        }
        #expect(try order() == Array(1...10))
        let shuffled = try [order("--shuffle"), order("--shuffle")]
        #expect(shuffled.allSatisfy { $0.sorted() == Array(1...10) } && shuffled.contains { $0 != Array(1...10) })
    }
}
