import BatonTesting
import PodcastPlayer
import Testing

/// An hour of 440 Hz, which takes a few bytes.
let episode: URL = {
    let file = FileManager.default.temporaryDirectory.appending(path: "baton-example-episode-\(getuid())")
    try? Data.tone(440, for: 3600).write(to: file, options: .atomic)
    return file
}()

@MainActor
@Suite(.simulatedPhone(.init(backgroundAudio: true, accessories: [.headphones])))
struct PodcastPlayerTests {
    let phone = SimulatedPhone.current
    let podcast = PodcastPlayer(episode: episode)

    @Test func carriesOnAfterACall() async throws {
        try podcast.play()
        await phone.advance(by: 10)
        try await phone.cause(.lock, .incomingCall, .answerCall)
        await phone.advance(by: 60)
        try await phone.cause(.endCall)
        await phone.advance(by: 5)

        #expect(phone.app.heard(during: 11..<70).isSilent)
        #expect(phone.app.isAudible)
        #expect(podcast.position == 15)
    }

    @Test func neverPlaysAloudAfterAnUnplug() async throws {
        try podcast.play()
        await phone.advance(by: 1)
        try await phone.cause(.disconnect(.headphones))
        await phone.advance(by: 1)

        #expect(phone.app.heard().ports == [.headphones])
    }

    @Test func pausesForDirectionsInsteadOfTalkingOverThem() async throws {
        try podcast.play()
        try await phone.add(.navigationPrompt(for: 3))
        await phone.advance(by: 4)

        #expect(podcast.position == 1)
    }

    @Test func givesTheMusicBack() async throws {
        let music = try await phone.add(.music)
        try podcast.play()
        await phone.advance(by: 1)
        #expect(!music.isAudible)

        podcast.close()
        await phone.advance(by: 1)
        #expect(music.isAudible)
        #expect(phone.findings.isEmpty)
    }
}
