import BatonDaemon
import BatonLinux
import BatonPolicy
import Foundation
import Testing

/// What released programs send and what released daemons have stored. These texts never change.
struct FormatTests {
    func decode<Value: Decodable>(_ json: String) throws -> Value {
        try JSONDecoder().decode(Value.self, from: Data(json.utf8))
    }

    @Test func requestsOnTheBus() throws {
        let requests: [(String, SessionRequest)] = [
            (#"{"activate":{}}"#, .activate),
            (#"{"deactivate":{"notifyOthers":true}}"#, .deactivate(notifyOthers: true)),
            (#"{"setPlaying":{"isPlaying":true}}"#, .setPlaying(isPlaying: true)),
            (
                #"{"setCategory":{"category":"AVAudioSessionCategoryPlayback","options":2,"policy":0}}"#,
                .setCategory(category: "AVAudioSessionCategoryPlayback", mode: nil, options: 2, policy: 0)
            ),
        ]
        for (json, request) in requests { #expect(try Wire.decode(Wire.Request.self, json: json).value == request) }
        let launch: Wire.Launch = try decode(
            #"{"name":"app","role":"app","hasBackgroundAudio":false,"userAllowsRecording":true}"#)
        #expect(launch.value == Launch(name: "app"))
    }

    @Test func anUpdateFromALaterDaemonLosesOnlyWhatIsNew() throws {
        let update: Wire.Update = try decode(
            """
            {"novelty":1,"decisions":[{"session":1,"rule":"S99","action":{"levitated":{}}},
            {"session":1,"rule":"S10","cause":"mpv","action":{"interrupted":{"reason":"default"}}}]}
            """)
        #expect(update.value.decisions.map(\.phrase) == ["is interrupted by mpv"])
    }

    @Test func volumeJournalVersion1() throws {
        let journal: VolumeJournal = try decode(
            """
            {"version":1,"pausedPlayers":[{"busName":":1.7","pid":41}],"streams":[{"stream":3,"pid":"41","isMuted":false,
            "restoreID":"sink-input-by-application-name:mpv","volume":{"levels":[65536,32768],"positions":[1,2]}}]}
            """)
        #expect(journal.streams.map(\.volume.levels) == [[65_536, 32_768]])
        #expect(journal.pausedPlayers.map(\.busName) == [":1.7"])
    }
}
