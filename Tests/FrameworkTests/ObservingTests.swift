import BatonTesting
import TestSupport
import Testing

/// When, and on which queue, observers hear: what real libraries count on.
@MainActor
struct ObservingTests {
    func item() throws -> AVPlayerItem { AVPlayerItem(url: try Scratch().write("tone", .tone(440, for: 60))) }

    @Test func p12PausingAgainIsObservedWithoutEndlessRecursion() async throws {
        try await withSimulatedPhone(.quick()) { _ in
            let (player, heard) = (AVPlayer(), Log<AVPlayer.TimeControlStatus>())
            let observation = player.observe(\.timeControlStatus) { player, _ in
                heard.add(player.timeControlStatus)
                player.pause()
            }
            player.pause()
            #expect(heard.values == [.paused, .paused])
            observation.invalidate()
        }
    }

    @Test func p11ABlockedMainQueueOnlyDelaysAnItemAndAloneHearsOfIt() async throws {
        try await withSimulatedPhone(.quick { $0.runsInRealTime = true }) { phone in
            let (item, heard) = (try item(), Log<String>())
            let player = AVPlayer(playerItem: item)
            let observations = [
                item.observe(\.status) { _, _ in heard.add("status") },
                player.observe(\.volume) { _, _ in heard.add("volume") },
            ]
            try waitUntil("the item") { item.status == .readyToPlay }
            let done = Log<Bool>()
            Thread.detachNewThread {
                player.volume = 0.5
                done.add(true)
            }
            try waitUntil("the call") { !done.values.isEmpty }
            #expect(heard.values.isEmpty)
            await phone.advance(atMost: 20) { heard.values.count == 2 }
            #expect(heard.values == ["status", "volume"])
            withExtendedLifetime(observations) {}
        }
    }

    /// Counts how often observation reads it.
    final class CountingPlayer: AVPlayer, @unchecked Sendable {
        let reads = Log<Bool>()

        override var volume: Float {
            get {
                reads.add(true)
                // Any call into Baton is allowed here, because no lock is held.
                return AVPlayer().rate + super.volume
            }
            set { super.volume = newValue }
        }
    }

    @Test func aChangeReadsOnlyThePathsThatDependOnIt() async throws {
        try await withSimulatedPhone(.quick()) { phone in
            let (players, heard) = ((0..<50).map { _ in CountingPlayer() }, Log<Float?>())
            let observations = players.map { $0.observe(\.volume, options: .new) { heard.add($1.newValue) } }
            for player in players { _ = player.reads.take() }
            players[1].isMuted = true
            players[2].replaceCurrentItem(with: try item())
            players[2].play()
            await phone.advance(by: 1)
            players[0].volume = 0.5
            #expect(heard.values == [0.5] && players.map(\.reads.values.count) == [1] + Array(repeating: 0, count: 49))
            withExtendedLifetime(observations) {}
        }
    }

    @Test func settingTheSameValueIsObservedAndOtherKeysAreNot() async throws {
        try await withSimulatedPhone(.quick()) { _ in
            let (player, sound, heard) = (AVPlayer(), try AVAudioPlayer(data: .tone(440)), Log<String>())
            let observations = [
                player.observe(\.volume) { _, _ in heard.add("volume") },
                player.observe(\.rate) { _, _ in heard.add("rate") },
                player.observe(\.isMuted) { _, _ in heard.add("muted") },
                sound.observe(\.pan) { _, _ in heard.add("pan") },
            ]
            (player.volume, player.rate, sound.pan) = (1, 0, 0)
            #expect(heard.values == ["volume", "rate", "pan"])
            withExtendedLifetime(observations) {}
        }
    }

    @Test func aPathFollowsTheCurrentItemAndShowsAFailureThatHasPassed() async throws {
        try await withSimulatedPhone(.quick()) { phone in
            let (missing, heard) = (
                AVPlayerItem(url: URL(fileURLWithPath: "/missing.wav")), Log<AVPlayerItem.Status?>()
            )
            let player = AVQueuePlayer(items: [missing, try item()])
            let observation = player.observe(\.currentItem?.status, options: .new) { heard.add($1.newValue ?? nil) }
            await phone.advance(by: 1)
            player.advanceToNextItem()
            #expect(heard.values.first == .failed && heard.values.suffix(2) == [.readyToPlay, nil])
            observation.invalidate()
        }
    }

    @Test func thousandsOfTimeObserversEachHearOnlyTheirOwnTime() async throws {
        try await withSimulatedPhone(.quick()) { phone in
            let (player, heard) = (AVPlayer(playerItem: try item()), Log<Int>())
            let tokens = (1...2000).reversed().map { number in
                player.addBoundaryTimeObserver(
                    forTimes: [NSValue(time: CMTime(value: Int64(number), timescale: 10))], queue: nil
                ) {
                    heard.add(number)
                }
            }
            player.removeTimeObserver(tokens[1997])
            player.play()
            await phone.advance(by: 0.55)
            #expect(heard.values == [1, 2, 4, 5])
        }
    }

    @Test func errorsAreMatchedByTheirCode() {
        let errors: [any Error] = [AVError(.decodeFailed), NSError(domain: AVFoundationErrorDomain, code: -11821)]
        #expect(errors.allSatisfy { AVError.decodeFailed ~= $0 && !(AVError.unknown ~= $0) })
    }

    @Test func anEmptyImageIsNoArtwork() async throws {
        try await withSimulatedPhone(.quick()) { phone in
            let player = try play()
            _ = MPRemoteCommandCenter.shared().playCommand.addTarget { _ in .success }
            MPNowPlayingInfoCenter.default().nowPlayingInfo = [
                MPMediaItemPropertyTitle: "Bare", MPMediaItemPropertyArtwork: MPMediaItemArtwork(image: UIImage()),
            ]
            await phone.advance(by: 0.1)
            #expect(phone.lockScreen?.title == "Bare" && phone.lockScreen?.artwork == nil && player.isPlaying)
        }
    }
}
