import Foundation
import TestSupport
import Testing

extension RealServers {
    /// Ducking leaves no trace in what the server remembers, and respects what the user does meanwhile (L7).
    struct SavedVolumes {
        static let musicPlayer = ["paplay", "--property=media.role=music", Fixtures.longPrompt]

        @Test(arguments: Rig.servers + Rig.withoutSoftVolumes.filter { $0.hasPrefix("pipewire-1") })
        func twentyExitsWhileDuckedLeaveEverySavedVolumeAsItWas(server: String) throws {
            let rig = try Rig(server)
            let ear = try rig.listen()
            let players = [Self.musicPlayer, ["paplay", "--client-name=Game", Fixtures.otherPrompt]]
            var running = [try rig.start(Self.musicPlayer)]
            try ear.waitFor([880: 1])
            try rig.halveTheOnlyStream()
            running.append(try rig.start(players[1]))
            for round in 0..<20 {
                try ear.waitFor([880: 0.5, 660: 1])
                let ducker = try rig.hold("--duck")
                // Every other exit comes in the middle of the ramp.
                if round.isMultiple(of: 2) { try ear.waitFor([880: 0.1, 660: 0.2]) }
                for player in running { player.signal(SIGKILL) }
                ducker.closeInput()
                try ducker.wait()
                running = try players.map(rig.start)
            }
            try ear.waitFor([880: 0.5, 660: 1])

            // With no daemon to raise them, they start at what the server has saved.
            try waitUntil("the journal to empty") { try access(rig.stateFile("volumes.json").path, F_OK) != 0 }
            try rig.killDaemon()
            for player in running { player.signal(SIGKILL) }
            try ear.waitFor([880: 0, 660: 0])
            try rig.start(["paplay", "--client-name=Another"] + Self.musicPlayer.dropFirst())
            try rig.start(players[1])
            try ear.waitFor([880: 0.5, 660: 1])
        }

        @Test(arguments: Rig.pipeWireServers)
        func softDuckingIsHiddenFromMixersAndFollowsThem(server: String) throws {
            let rig = try Rig(server)
            let ear = try rig.listen()
            try rig.start(Self.musicPlayer)
            try ear.waitFor([880: 1])
            let stream = try rig.oldestStream()
            try rig.run("pactl", "set-sink-input-mute", stream, "1")
            try ear.waitFor([880: 0])
            let ducker = try rig.hold("--duck")
            #expect(try ear.hear(0.5).peak == 0)
            try rig.run("pactl", "set-sink-input-mute", stream, "0")
            try ear.waitFor([880: 0.2])
            #expect(try rig.run("pactl", "list", "sink-inputs").contains("100%"))

            // Even a write that changes nothing cancels a soft volume.
            try rig.run("pw-cli", "set-param", "paplay", "Props", "{ channelVolumes: [1.0, 1.0] }")
            try ear.hear(0.3)
            try ear.waitFor([880: 0.2])
            try rig.halveTheOnlyStream()
            try ear.waitFor([880: 0.1])
            ducker.closeInput()
            try ear.waitFor([880: 0.5])
            try rig.run("pactl", "set-sink-input-mute", stream, "1")
            try ear.waitFor([880: 0])
        }

        @Test(arguments: Rig.everyWayOfDucking)
        func aDaemonThatIsStoppedPutsVolumesBack(server: String) throws {
            let rig = try Rig(server)
            let ear = try rig.listen()
            try rig.start(Self.musicPlayer)
            let ducker = try rig.hold("--duck")
            try ear.waitFor([880: 0.2])
            ducker.signal(SIGSTOP)
            try rig.killDaemon(with: SIGTERM)
            try ear.waitFor([880: 1])
        }

        @Test(arguments: Rig.withoutSoftVolumes)
        func louderWhileDuckedIsLouderAfterwards(server: String) throws {
            let rig = try Rig(server)
            let ear = try rig.listen()
            try rig.start("paplay", Fixtures.longPrompt)
            try ear.waitFor([880: 1])
            try rig.halveTheOnlyStream()
            // The change is scaled back up, but never past 100%.
            for (ducked, chosen, afterwards): (Float, Float, Float) in [(0.1, 0.15, 0.75), (0.15, 0.5, 1)] {
                let ducker = try rig.hold("--duck")
                try ear.waitFor([880: ducked])
                try rig.run("pactl", "set-sink-input-volume", rig.oldestStream(), "\(chosen)")
                try ear.waitFor([880: chosen])
                ducker.closeInput()
                try ear.waitFor([880: afterwards])
            }
        }

        @Test(arguments: Rig.everyWayOfDucking)
        func aProgramThatExitsWhileDuckedStartsAgainAtItsOwnVolume(server: String) throws {
            let rig = try Rig(server)
            let ear = try rig.listen()
            let mpv = try rig.startMPV()
            let ducker = try rig.hold("--duck")
            try ear.waitFor([440: 0.2])
            mpv.signal(SIGKILL)
            try ear.waitFor([440: 0])
            ducker.closeInput()
            try ducker.wait()
            try rig.killDaemon()
            try rig.startMPV()
            try ear.waitFor([440: 1])
        }

        @Test(arguments: Rig.everyWayOfDucking, [true, false])
        func theNextDaemonUndoesTheDuckingOfOneThatWasKilled(server: String, duckerSurvives: Bool) throws {
            let rig = try Rig(server)
            let ear = try rig.listen()
            try rig.startMPV()
            let ducker = try rig.hold("--duck")
            try ear.waitFor([440: 0.2])
            if !duckerSurvives { ducker.signal(SIGSTOP) }
            try rig.killDaemon()
            if duckerSurvives {
                try rig.waitForStatus("it is ducked by baton run")
                try ear.waitFor([440: 0.2])
                ducker.closeInput()
            } else {
                ducker.signal(SIGKILL)
                try rig.run("baton", "status")
            }
            try ear.waitFor([440: 1])
        }

        @Test(arguments: Rig.withoutSoftVolumes)
        func aProgramThatStartsWithALoweredVolumeBetweenDaemonsIsRaised(server: String) throws {
            let rig = try Rig(server)
            let (ear, first) = (try rig.listen(), try rig.start("paplay", Fixtures.longPrompt))
            let ducker = try rig.hold("--duck")
            try ear.waitFor([880: 0.2])
            ducker.signal(SIGSTOP)
            try rig.killDaemon()
            ducker.signal(SIGKILL)
            // Any change makes the server remember the volume, as a move to another device does.
            try rig.halveTheOnlyStream()
            try ear.waitFor([880: 0.5])
            first.signal(SIGKILL)
            try rig.start("paplay", Fixtures.otherPrompt)
            try ear.waitFor([660: 0.5])
            try rig.run("baton", "status")
            try ear.waitFor([660: 1])
        }

        @Test(arguments: Rig.servers)
        func aJournalOfVersion1IsCarriedOut(server: String) throws {
            // As 750f12c wrote it, with two programs ducked and one of them paused.
            let journal = """
                {"pausedPlayers":[{"pid":2688,"busName":":1.2"}],"version":1,"streams":[{"pid":"2687",\
                "restoreID":"sink-input-by-media-role:music","isMuted":false,"stream":0,"volume":{"levels":[65536,65536],\
                "positions":[1,2]}},{"pid":"2688","restoreID":"sink-input-by-application-name:mpv","isMuted":false,\
                "stream":1,"volume":{"levels":[65536,65536],"positions":[1,2]}}]}
                """
            let rig = try Rig(server)
            let ear = try rig.listen()
            let players = [Self.musicPlayer, ["paplay", "--client-name=mpv", Fixtures.otherPrompt]]
            for (command, hertz) in zip(players, [880.0, 660]) {
                let player = try rig.start(command)
                try ear.waitFor([hertz: 1])
                try rig.halveTheOnlyStream()
                try ear.waitFor([hertz: 0.5])
                player.signal(SIGKILL)
                try ear.waitFor([hertz: 0])
            }
            try Data(journal.utf8).write(to: rig.stateFile("volumes.json"))
            #expect(try !rig.run("baton", "status").contains("damaged"))
            try rig.killDaemon(with: SIGTERM)
            for command in players { try rig.start(command) }
            try ear.waitFor([880: 1, 660: 1])
        }
    }
}
