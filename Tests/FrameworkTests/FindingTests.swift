import BatonTesting
import BatonUIKit
import TestSupport
import Testing

/// Runs a block for each notification of a name, for as long as it is kept.
final class Reaction {
    private let observer: any NSObjectProtocol

    init(to name: Notification.Name, _ body: @escaping @Sendable ([AnyHashable: Any]) -> Void) {
        observer = NotificationCenter.default.addObserver(forName: name, object: nil, queue: .main) {
            body($0.userInfo ?? [:])
        }
    }

    deinit { NotificationCenter.default.removeObserver(observer) }
}

/// Each mistake is made once and avoided once, and only the first gets a finding.
@MainActor
@Suite(.simulatedPhone(.quick()))
struct FindingTests {
    func expect(_ kind: Finding.Kind, if isMistaken: Bool, keeping objects: Any?...) async {
        await phone.advance(by: 3)
        #expect(phone.findings.map(\.kind) == (isMistaken ? [kind] : []))
        withExtendedLifetime(objects) {}
    }

    func resuming(_ player: AVAudioPlayer, always: Bool = false) -> Reaction {
        Reaction(to: Session.interruptionNotification) { info in
            if let options = info[AVAudioSessionInterruptionOptionKey] as? UInt, always || options == 1 {
                player.play()
            }
        }
    }

    @Test(arguments: ["ignores", "resumes", "was paused by the user"])
    func neverResumed(app: String) async throws {
        let player = try play()
        let reaction = app == "resumes" ? resuming(player) : nil
        try await phone.cause(.incomingCall)
        if app == "was paused by the user" { player.pause() }
        try await phone.cause(.endCall)
        await expect(.neverResumed, if: app == "ignores", keeping: player, reaction)
    }

    @Test(arguments: [true, false])
    func resumedUninvited(isMistaken: Bool) async throws {
        let player = try play()
        let reaction = resuming(player, always: isMistaken)
        try await phone.add(.music).finish(notifyingOthers: false)
        // The user may always press play.
        player.play()
        await expect(.resumedUninvited, if: isMistaken, keeping: reaction)
    }

    @Test(arguments: [true, false])
    func leftOthersDucked(isMistaken: Bool) async throws {
        try await phone.add(.music)
        try play(440, .playback, .duckOthers).stop()
        await phone.advance(by: 0.5)
        if !isMistaken { try session.setActive(false) }
        await expect(.leftOthersDucked, if: isMistaken)
    }

    @Test(arguments: [true, false])
    func deactivatedWithoutNotifying(hasVictim: Bool) async throws {
        if hasVictim { try await phone.add(.music) }
        try play().stop()
        try session.setActive(false)
        await expect(.deactivatedWithoutNotifying, if: hasVictim)
    }

    @Test(arguments: [true, false])
    func deactivatedWhileRunning(isMistaken: Bool) async throws {
        let player = try play()
        if !isMistaken { player.pause() }
        try? session.setActive(false)
        await expect(.deactivatedWhileRunning, if: isMistaken, keeping: player)
    }

    @Test(arguments: ["ignores", "pauses", "is a game"])
    func playedAloudAfterUnplug(app: String) async throws {
        try await phone.cause(.connect(.bluetoothHeadset))
        let player = try play(440, app == "is a game" ? .ambient : .playback)
        await phone.settle()
        let reaction = Reaction(to: Session.routeChangeNotification) { _ in if app == "pauses" { player.pause() } }
        try await phone.cause(.disconnect(.bluetoothHeadset))
        await phone.advance(by: 1)
        #expect(phone.app.heard().isSilent == (app == "pauses"))
        player.play()
        await expect(.playedAloudAfterUnplug, if: app == "ignores", keeping: reaction)
    }

    @Test(arguments: [Session.Mode.default, .voiceChat, .videoChat])
    func playedThroughEarpiece(mode: Session.Mode) async throws {
        await expect(.playedThroughEarpiece, if: mode == .default, keeping: try play(440, .playAndRecord, mode: mode))
    }

    @Test(
        .simulatedPhone(.quick(backgroundAudio: false)),
        arguments: ["lacks the mode", "lacks a category", "is a game", "pauses"])
    func lostSoundInBackground(app: String) async throws {
        if app != "lacks a category" { try session.setCategory(app == "is a game" ? .soloAmbient : .playback) }
        let player = try AVAudioPlayer(data: .tone(440))
        player.play()
        let reaction = Reaction(to: UIApplication.didEnterBackgroundNotification) { _ in
            if app == "pauses" { player.pause() }
        }
        try await phone.cause(.lock)
        await expect(.lostSoundInBackground, if: app.hasPrefix("lacks"), keeping: reaction)
    }

    @Test(arguments: [
        "keeps its player", "reuses its player", "forgets the category", "recovers", "waits for the user",
    ])
    func didNotRecoverFromReset(app: String) async throws {
        var player: AVAudioPlayer? = try play()
        try await phone.cause(.mediaServicesCrash, .mediaServicesRestart)
        if app == "recovers" { player = try play() }
        if app == "forgets the category" { player = try AVAudioPlayer(data: .tone(440)) }
        if app == "waits for the user" { player = nil }
        if app != "keeps its player" { player?.play() }
        await expect(.didNotRecoverFromReset, if: app != "recovers" && app != "waits for the user", keeping: player)
    }
}
