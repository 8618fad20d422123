import BatonTesting
import MusicPlayer
import Testing

@MainActor
@Suite(.simulatedPhone(.init(backgroundAudio: true, accessories: [.headset])))
struct MusicPlayerTests {
    let phone = SimulatedPhone.current
    let player: MusicPlayer

    init() throws {
        let songs = [("First", 440.0), ("Second", 880)].map { name, hertz in
            let url = URL(string: "https://music.example/\(name).wav") ?? .temporaryDirectory
            SimulatedPhone.current.serve(url, data: .tone(hertz, for: 20))
            return url
        }
        player = try MusicPlayer(songs: songs)
        player.play(songAt: 0)
    }

    @Test func playsOnBehindTheLockScreen() async throws {
        await phone.advance(by: 1)
        try await phone.cause(.lock)
        #expect(phone.lockScreen?.title == "First")
        await phone.press(.scrub(to: 18))
        await phone.advance(by: 4)

        #expect(phone.lockScreen?.title == "Second")
        #expect(phone.app.gain(ofTone: 880) > 0.9)
    }

    @Test func obeysTheHeadsetEvenWhenSuspended() async throws {
        await phone.advance(by: 1)
        try await phone.cause(.lock, .click(1))
        await phone.advance(by: 10)
        #expect(phone.app.state == .suspended)
        try await phone.cause(.click(2))
        await phone.advance(by: 2)

        #expect(phone.app.gain(ofTone: 880) > 0.9)
    }

    @Test func carriesOnAfterACall() async throws {
        await phone.advance(by: 1)
        try await phone.cause(.incomingCall, .answerCall, .endCall)
        await phone.advance(by: 1)

        #expect(phone.app.isAudible)
        #expect(phone.findings.isEmpty)
    }
}
