import Foundation
import TestSupport
import Testing

extension RealServers {
    /// Something slow delays only whoever needs it.
    struct Stalls {
        static let oneServer = Rig.servers.prefix(1)

        /// It lasts longer than any buffer on the way.
        func expectSteadyTone(_ hertz: Double, _ ear: Ear) throws {
            try ear.hear(2)
            try ear.waitFor([hertz: 1])
        }

        @Test(arguments: oneServer, ["stream file://", "schedule ", "play "])
        func aStalledFileSilencesOnlyItsOwnPlayer(server: String, command: String) throws {
            let (rig, disk) = (try Rig(server), try StalledDisk())
            let slow = try disk.folder.audio("slow.wav", "0.25*sin(2*PI*660*t)|0", seconds: 120)
            let ear = try rig.listen()
            rig.environment.merge(disk.environment) { $1 }
            let probe = try rig.probe(
                "category Playback 0", "play \(Fixtures.longPrompt)", "tone queue", command + slow.path)
            try ear.waitFor([440: 1, 660: 1, 880: 1])
            try disk.whileStalled {
                try ear.waitFor([440: 1, 660: 0, 880: 1])
                #expect(try probe.ask("seek 30") == "ok" && probe.ask("state").contains("[true"))
                try expectSteadyTone(880, ear)
            }
            try ear.waitFor([440: 1, 660: 1, 880: 1])
        }

        @Test(arguments: oneServer)
        func hundredsOfLoadsFromASilentServerDelayNoOther(server: String) throws {
            let (rig, web) = (try Rig(server), try WebServer(Scratch()))
            let (ear, probe) = (try rig.listen(), try rig.probe("category Playback 0", "assets 300 \(web["silent/x"])"))
            try waitUntil("all of the loads to begin") { web.requests.count >= 300 }
            try probe.ask("stream file://" + Fixtures.longPrompt)
            try expectSteadyTone(880, ear)
        }

        @Test(arguments: oneServer)
        func finishingARecordingOnAStalledDiskHoldsUpOnlyItsCaller(server: String) throws {
            let (rig, disk) = (try Rig(server), try StalledDisk())
            let ear = try rig.listen()
            rig.environment.merge(disk.environment) { $1 }
            let probe = try rig.probe("category PlayAndRecord 8", "record \(disk.folder["memo.wav"].path)")
            try disk.whileStalled {
                try probe.ask("finish-elsewhere")
                #expect(try probe.ask("play \(Fixtures.longPrompt)") == "true")
                try ear.waitFor([880: 1])
                #expect(try probe.ask("state").hasSuffix("[true] false") && !probe.output.contains("finished"))
            }
            try probe.waitForOutput("finished")
            #expect(try Samples(file: disk.folder["memo.wav"]).duration > 0)
        }

        @Test(arguments: oneServer, [("org.baton.Daemon1", 2), ("org.baton.Daemon1", 0), ("org.freedesktop.DBus", 2)])
        func aRequestThatTimesOutIsUndone(server: String, stall: (name: String, options: Int)) throws {
            let rig = try Rig(server)
            let ear = try rig.listen()
            try rig.start("baton", "play", Fixtures.music)
            try ear.waitFor([440: 1])
            let probe = try rig.probe("category Playback \(stall.options)")
            try whileStopped(try #require(rig.process(named: stall.name))) { () throws in
                #expect(try probe.ask("play \(Fixtures.prompt)") == "false")
                #expect(try probe.ask("category Ambient 0").contains("does not answer"))
                #expect(try probe.ask("state").contains("CategoryPlayback"))
            }
            // The daemon answers in order, so it has seen all the rest by the time that it answers this.
            try probe.waitForAnswer(to: "buffer 0.02", toBe: "ok")
            try rig.waitForStatus("baton-probe is not playing")
            try ear.waitFor([440: 1])
            #expect(try probe.ask("state").contains("CategoryPlayback"))
        }

        @Test(arguments: oneServer, ["org.baton.Daemon1", "org.freedesktop.DBus"])
        func anAppThatCannotReachTheDaemonPlaysAloneAndJoinsLater(server: String, name: String) throws {
            let rig = try Rig(server)
            let ear = try rig.listen()
            try rig.start("baton", "watch")
            try waitUntil("the daemon") { rig.daemon != nil }
            try whileStopped(try #require(rig.process(named: name))) { () throws in
                let probe = try rig.probe("category Playback 0", "play \(Fixtures.music)")
                try ear.waitFor([440: 1])
                #expect(probe.errors.contains("does not answer"))
            }
            try rig.waitForStatus("baton-probe is playing")
            _ = try rig.hold("--duck")
            try ear.waitFor([440: 0.2])
        }

        @Test(arguments: oneServer)
        func aStoppedMusicPlayerStillHasAState(server: String) throws {
            let (rig, songs) = (try Rig(server), Scratch())
            _ = try songs.audio("Tune.wav", "0.25*sin(2*PI*440*t)|0", seconds: 60)
            try rig.run("baton", "library", "scan", songs.url.path)
            let probe = try rig.probe("music")
            try probe.waitForAnswer(to: "song", toBe: "playing Tune true")
            try whileStopped(try #require(rig.process(named: "org.baton.Music1"))) { () throws in
                #expect(try probe.ask("song") == "playing Tune true")
            }
        }

        @Test(arguments: Rig.servers)
        func aDuckerThatIsStoppedLetsOthersBackUntilItContinues(server: String) throws {
            let rig = try Rig(server)
            let ear = try rig.listen()
            try rig.start("baton", "play", Fixtures.music)
            try rig.start("paplay", Fixtures.otherPrompt)
            let ducker = try rig.start("baton", "play", "--duck", Fixtures.longPrompt)
            try ear.waitFor([440: 0.2, 660: 0.2, 880: 1])
            try whileStopped(ducker.pid) {
                try ear.waitFor([440: 1, 660: 1, 880: 0])
                try rig.waitForStatus("its process has been stopped")
            }
            try ear.waitFor([440: 0.2, 660: 0.2, 880: 1])
        }

        @Test(arguments: oneServer, ["wav", "m4a"])
        func recordFailsWhenItsFolderIsDeleted(server: String, suffix: String) throws {
            let (rig, folder) = (try Rig(server), Scratch())
            let recorder = try rig.start("baton", "record", folder["memo." + suffix].path)
            try rig.waitForStatus("baton record is recording")
            try waitUntil("the file") { access(folder["memo." + suffix].path, F_OK) == 0 }
            try FileManager.default.removeItem(at: folder.url)
            #expect(try recorder.wait() == 1)
            #expect(recorder.errors.contains("deleted") && !recorder.errors.contains("is kept"))
        }

        @Test(arguments: Rig.servers)
        func recordSaysWhenItsMicrophoneGoesAndComesBack(server: String) throws {
            let (rig, file) = (try Rig(server), Scratch()["memo.wav"])
            let recorder = try rig.start("baton", "record", file.path)
            try waitUntil("some sound") { ((try? Samples(file: file).duration) ?? 0) > 0 }
            try rig.run("pactl", "unload-module", "module-remap-source")
            try waitUntil("a warning") { recorder.errors.contains("Microphone has gone") }
            try rig.waitForStatus("has no microphone")
            try rig.run(
                "pactl", "load-module", "module-remap-source", "source_name=spare", "master=microphone_feed.monitor")
            try waitUntil("a notice") { recorder.errors.contains("recording from") }
        }
    }
}
