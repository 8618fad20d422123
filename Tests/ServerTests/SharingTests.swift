import Foundation
import TestSupport
import Testing

extension RealServers {
    struct Sharing {
        @Test(arguments: Rig.servers)
        func aPromptDucksMusicAndRestoresIt(server: String) throws {
            let rig = try Rig(server)
            let ear = try rig.listen()
            let music = try rig.start("baton", "play", Fixtures.music)
            try ear.waitFor([440: 1])

            let prompt = try rig.start("baton", "play", "--duck", Fixtures.prompt)
            try ear.waitFor([440: 0.2, 880: 1])
            #expect(try prompt.wait() == 0)
            try ear.waitFor([440: 1, 880: 0])
            #expect(music.errors + prompt.errors == "")
        }

        @Test(arguments: Rig.servers)
        func aSecondPlayerSilencesMusicWhichResumesWhereItStopped(server: String) throws {
            let rig = try Rig(server)
            let ear = try rig.listen()
            try rig.start("baton", "play", Fixtures.music)
            try ear.waitFor([440: 1])

            let message = try rig.start("baton", "play", Fixtures.prompt)
            try ear.waitFor([440: 0, 880: 1])
            #expect(try message.wait() == 0)
            try ear.waitFor([440: 1, 880: 0])
            expectContinuity(ear.musicPositions())
        }

        @Test(arguments: Rig.servers)
        func aFileIsHeardToItsLastSample(server: String) throws {
            let rig = try Rig(server)
            let ear = try rig.listen()
            let file = try Scratch().audio("steady.wav", "if(lt(t,0.49),0.25,0.5)|0", seconds: 0.5)
            try rig.run("baton", "play", file.path)
            try ear.hear(0.5)
            #expect(ear.samples(from: 0).values.count { $0 == 0.5 } == 480)
        }

        @Test(arguments: Rig.servers, [SIGINT, SIGTERM])
        func aPlayerStoppedByASignalGivesTheMusicBack(server: String, signal: Int32) throws {
            let rig = try Rig(server)
            let ear = try rig.listen()
            try rig.start("baton", "play", Fixtures.music)
            try ear.waitFor([440: 1])
            let second = try rig.start("baton", "play", Fixtures.longPrompt)
            try ear.waitFor([440: 0, 880: 1])

            second.signal(signal)
            #expect(try second.wait() == -signal)
            try ear.waitFor([440: 1, 880: 0])
        }

        @Test(arguments: Rig.servers)
        func aKilledDuckerStopsDucking(server: String) throws {
            let rig = try Rig(server)
            let ear = try rig.listen()
            try rig.start("baton", "play", Fixtures.music)
            let prompt = try rig.start("baton", "play", "--duck", Fixtures.longPrompt)
            try ear.waitFor([440: 0.2, 880: 1])
            prompt.signal(SIGKILL)
            try ear.waitFor([440: 1, 880: 0])
        }

        @Test(arguments: Rig.servers)
        func aBadFileInterruptsNobody(server: String) throws {
            let rig = try Rig(server)
            let music = try rig.start("baton", "play", "--mode", "spokenAudio", Fixtures.music)
            let ear = try rig.listen()
            try ear.waitFor([440: 1])
            let start = ear.time
            #expect(try rig.start("baton", "play", "missing.mp3").wait() == 1)
            try ear.hear(0.5)
            #expect(ear.musicPositions(from: start).count { $0 == nil } <= 2)
            #expect(music.isRunning)
        }

        @Test(arguments: Rig.servers)
        func withoutABusAPlayerSaysSoOnceAndPlays(server: String) throws {
            let rig = try Rig(server)
            let ear = try rig.listen()
            rig.environment["DBUS_SESSION_BUS_ADDRESS"] = "unix:path=\(Scratch()["none"].path)"
            let player = try rig.start("baton", "play", Fixtures.prompt)
            try ear.waitFor([880: 1])
            #expect(try player.wait() == 0)
            #expect(player.errors.split(separator: "\n").count == 1)
            #expect(player.errors.contains("no D-Bus session bus"))
        }

        @Test(.enabled(if: Rig.examples != nil, "scripts/test builds the example package"), arguments: Rig.servers)
        func ordinaryIOSCodeInAnotherPackagePlaysAndTakesTurns(server: String) throws {
            let rig = try Rig(server)
            let ear = try rig.listen()
            let app = try rig.start(#require(Rig.examples) + "/PlayFile", Scratch().audio("song.m4a", seconds: 4).path)
            try ear.waitFor([440: 1])
            try rig.start("baton", "play", Fixtures.prompt)
            try ear.waitFor([440: 0, 880: 1])
            try ear.waitFor([440: 1, 880: 0])
            #expect(try app.wait() == 0)
            #expect(app.output == "interruption began\ninterruption ended\nfinished\n")
        }

        @Test(arguments: Rig.servers)
        func streamsCarryTheAppsNameAndNoRole(server: String) throws {
            let rig = try Rig(server)
            let ear = try rig.listen()
            try rig.start("baton", "play", Fixtures.music)
            try ear.waitFor([440: 1])
            let streams = try rig.run("pactl", "list", "sink-inputs")
            #expect(streams.contains(#"application.name = "baton play""#))
            #expect(!streams.contains("media.role"))
        }
    }
}
