import Foundation
import TestSupport
import Testing

extension RealServers {
    struct Recording {
        let scratch = Scratch()

        func waitUntilRecorded(_ seconds: Double, by probe: Program) throws {
            let start = Double(try probe.ask("recorded")) ?? 0
            try waitUntil("more of the recording") { try Double(probe.ask("recorded")) ?? 0 >= start + seconds }
        }

        /// Whether any fifth of a second holds the tone at full level.
        func holds(_ hertz: Double, in sound: Samples) -> Bool {
            stride(from: 0, to: sound.duration - 0.2, by: 0.05).contains {
                sound[$0..<$0 + 0.2].gain(hertz) ≈ (1 ± 0.05)
            }
        }

        @Test(arguments: Rig.servers)
        func aSignalComesBackBitExact(server: String) throws {
            let rig = try Rig(server)
            let signal = try scratch.audio(
                "noise.wav", "random(0)-0.5|random(1)/2+0.1", seconds: 0.5, ["-c:a", "pcm_f32le"])
            let sent = Data(try Samples(file: signal).values.withUnsafeBytes { Array($0) })
            // A busy machine can make the server itself drop a block, so there are several copies to find one in.
            let probe = try rig.probe("category Record 0", "record \(scratch["take.wav"].path)")
            try waitUntilRecorded(0.1, by: probe)
            for _ in 0..<3 { try rig.run("paplay", "--device=microphone_feed", signal.path) }
            try waitUntilRecorded(0.3, by: probe)
            try probe.ask("finish")
            #expect(try Data(contentsOf: scratch["take.wav"]).firstRange(of: sent) != nil)
        }

        @Test(arguments: Rig.servers)
        func recordingGoesOnAcrossAChangeOfInputAnInterruptionAndARestart(server: String) throws {
            let rig = try Rig(server)
            let file = scratch["take.wav"]
            let probe = try rig.probe("category Record 0", "record \(file.path)")
            func waitToHear(_ hertz: Double) throws {
                try waitUntil("\(hertz) Hz in the file") { holds(hertz, in: (try? Samples(file: file)) ?? Samples([])) }
            }
            try rig.start("paplay", "--device=microphone_feed", Fixtures.longPrompt)
            try waitToHear(880)
            _ = try rig.plug("second_feed", "device.form_factor=internal")
            try rig.start("paplay", "--device=second_feed", Fixtures.otherPrompt)
            try rig.run(
                "pactl", "load-module", "module-remap-source", "source_name=usb", "master=second_feed.monitor",
                "source_properties='device.bus=usb device.form_factor=headset'")
            try waitToHear(660)

            let call = try rig.hold("--call")
            try probe.waitForOutput("InterruptionType=1")
            call.closeInput()
            try probe.waitForOutput("InterruptionType=0")
            #expect(try probe.ask("record again") == "true")
            try rig.restartServer { try probe.waitForOutput("WereLost") }
            try probe.waitForAnswer(to: "record again", toBe: "true")
            try rig.start("paplay", "--device=microphone_feed", Fixtures.music)
            try waitToHear(440)
            try probe.ask("finish")
            let whole = try Samples(file: file)
            #expect([880, 660, 440].allSatisfy { holds($0, in: whole) })
        }

        static let formats = [
            ("wav", "pcm"), ("caf", "pcm"), ("caf", "ima4"), ("caf", "aac"), ("caf", "alac"), ("aiff", "pcm"),
            ("m4a", "aac"), ("m4a", "alac"),
            ("amr", "amr"), ("aac", "aac"), ("flac", "flac"), ("mp3", "mp3"), ("ogg", "vorbis"), ("opus", "opus"),
        ]

        @Test func aKilledRecorderLosesLessThanHalfASecond() throws {
            let rig = try Rig(Rig.servers[0])
            let ear = try rig.listen(to: "microphone_feed")
            let names = Self.formats.map { "\($1).\($0)" }
            let recorders = try zip(names, Self.formats).map {
                try rig.start("baton", "record", scratch[$0].path, "--codec", $1.1)
            }
            try waitUntil("every recorder to capture") {
                try rig.run("pactl", "list", "source-outputs").ranges(of: "baton.stream").count == names.count
            }
            // Noise, because FFmpeg's AMR decoder lets a steady tone fade away.
            let noise = try scratch.audio("noise.wav", "random(0)-0.5", seconds: 60)
            try rig.start("paplay", "--device=microphone_feed", noise.path)
            try waitUntil("the noise") { try ear.hear(0.1).peak > 0.1 }
            try ear.hear(2)
            let fed = ear.samples(from: 0)
            for recorder in recorders { recorder.signal(SIGKILL) }
            func noiseLength(_ sound: Samples) -> Double {
                Double(stride(from: 0, to: sound.duration, by: 0.02).count { sound[$0..<$0 + 0.02].peak > 0.06 }) * 0.02
            }
            for (name, recorder) in zip(names, recorders) {
                try recorder.wait()
                try rig.run("baton", "play", scratch[name].path, "--to", scratch["played.wav"].path)
                for reading in [try Samples(file: scratch[name]), try Samples(file: scratch["played.wav"])] {
                    #expect(noiseLength(reading) > noiseLength(fed) - 0.5, "\(name)")
                }
            }
        }

        @Test(arguments: ["a.wav", "a.caf", "a.flac"])
        func aFullDiskIsReportedAndKeepsWhatWasWritten(name: String) throws {
            let rig = try Rig(Rig.servers[0])
            try rig.run("baton", "status")
            try rig.start(
                "paplay", "--device=microphone_feed", scratch.audio("noise.wav", "random(0)-0.5", seconds: 30).path)
            // libpulse makes itself a pool of shared memory, which the limit would forbid.
            try "enable-shm = no\nenable-memfd = no\nautospawn = no\n".write(
                toFile: #require(rig.environment["PULSE_CLIENTCONFIG"]), atomically: true, encoding: .utf8)
            let recorder = try rig.start("prlimit", "--fsize=100000", "baton", "record", scratch[name].path)
            #expect(try recorder.wait() == 1)
            #expect(recorder.errors.contains("is kept"))
            #expect(try Samples(file: scratch[name]).duration > 0.4)
        }

        @Test(arguments: Rig.servers)
        func recordStopsAtItsDurationOrASignalAndRefusesToOverwrite(server: String) throws {
            let rig = try Rig(server)
            let file = scratch["a.m4a"].path
            try rig.run("baton", "record", file, "--duration", "750ms")
            #expect(try rig.run("baton", "info", file).contains("(0.750 s)"))
            #expect(try rig.start("baton", "record", file).wait() == 1)
            let recorder = try rig.start("baton", "record", "--force", file)
            try rig.waitForStatus("baton record is recording")
            try waitUntil("a fragment") {
                try Data(contentsOf: scratch["a.m4a"]).firstRange(of: Data("moof".utf8)) != nil
            }
            recorder.signal(SIGINT)
            #expect(try recorder.wait() == 0)
            #expect(try Data(contentsOf: scratch["a.m4a"]).firstRange(of: Data("moof".utf8)) == nil)
        }
    }
}
