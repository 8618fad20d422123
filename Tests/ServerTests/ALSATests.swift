import Foundation
import TestSupport
import Testing

extension RealServers {
    /// libasound's own plugin leads to the private server, where the sound can be recorded. Baton sees only ALSA.
    struct ALSA {
        static let hasPlugin = (try? Program.check(["sh", "-c", "ls /usr/lib/*/alsa-lib/*_pcm_pulse.so"])) != nil

        @Test(.enabled(if: hasPlugin, "libasound2-plugins is not installed"))
        func programsPlayRecordAndTakeTurnsWithoutAServer() throws {
            let rig = try Rig(Rig.servers[0])
            let (ear, files) = (try rig.listen(), Scratch())
            try rig.start("paplay", "--device=microphone_feed", Fixtures.tone(550))
            let address = try #require(rig.environment["PULSE_SERVER"])
            rig.environment["PULSE_SERVER"] = "unix:/none"
            try #"pcm.!default { type pulse server "\#(address)" }"#.write(
                toFile: #require(rig.environment["HOME"]) + "/.asoundrc", atomically: true, encoding: .utf8)
            try rig.configure("backend = alsa")

            try rig.play(440, as: "media")
            try ear.waitFor([440: 1])
            let prompt = try rig.play(880, as: "prompt")
            try ear.waitFor([440: 0.2, 880: 1])
            prompt.signal(SIGKILL)
            let call = try rig.claim("call")
            try ear.waitFor([440: 0, 880: 0])
            call.closeInput()
            try ear.waitFor([440: 1])

            try rig.run("baton", "record", "--duration", "1", files["a.wav"].path)
            let recording = try Samples(file: files["a.wav"])
            #expect((5..<10).contains { recording[Double($0) / 10..<Double($0 + 1) / 10].gain(550) ≈ (1 ± 0.02) })
        }
    }
}
