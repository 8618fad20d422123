import BatonTesting
import Testing

@testable import PodcastPlayer

struct Broken: Error {
    let promise: String
}

@MainActor
struct ExplorationTests {
    @discardableResult
    func explore(_ kind: PodcastPlayer.Type) async throws(ExplorationFailure) -> Int {
        try await SimulatedPhone.explore(.init(backgroundAudio: true), depth: 3) { _ in
            let podcast = kind.init(episode: episode)
            try podcast.play()
            return podcast
        } invariant: { phone, podcast in
            if podcast.isPlaying && !podcast.wantsToPlay { throw Broken(promise: "plays only when it is wanted") }
            if podcast.position == 0 { throw Broken(promise: "keeps the listener's place") }
        }
    }

    @Test func thePlayerSurvivesEverySequence() async throws {
        #expect(try await explore(PodcastPlayer.self) > 200)
    }

    // Each of these has one bug, and exploration finds the shortest way to show it.

    final class NeverResumes: PodcastPlayer {
        override func interruptionEnded(shouldResume: Bool) {}
    }

    final class AlwaysResumes: PodcastPlayer {
        override func interruptionEnded(shouldResume: Bool) { if wantsToPlay { try? play() } }
    }

    final class IgnoresUnplugging: PodcastPlayer {
        override func outputWasUnplugged() {}
    }

    final class ForgetsUnplugDuringACall: PodcastPlayer {
        override func outputWasUnplugged() { if isPlaying { pause() } }
    }

    final class KeepsTheDefaultCategory: PodcastPlayer {
        override func configureSession() {}
    }

    final class UsesTheRecordingCategory: PodcastPlayer {
        override func configureSession() throws { try session.setCategory(.playAndRecord) }
    }

    final class IgnoresMediaResets: PodcastPlayer {
        override func mediaServicesWereReset() {}
    }

    final class LosesItsPlace: PodcastPlayer {
        override func mediaServicesWereReset() { player = nil }
    }

    func expect(_ kind: PodcastPlayer.Type, toShow finding: Finding.Kind?, after sequence: [Disturbance]) async {
        let failure = await #expect(throws: ExplorationFailure.self) { try await explore(kind) }
        #expect(failure?.findings.first?.kind == finding)
        #expect(failure?.sequence == sequence)
    }

    @Test func findsEachPlantedBug() async {
        await expect(NeverResumes.self, toShow: .neverResumed, after: [.callStarts, .callEnds])
        await expect(AlwaysResumes.self, toShow: .resumedUninvited, after: [.otherAppPlays, .otherAppFinishesSilently])
        await expect(IgnoresUnplugging.self, toShow: .playedAloudAfterUnplug, after: [.plug, .unplug])
        await expect(
            ForgetsUnplugDuringACall.self, toShow: .playedAloudAfterUnplug,
            after: [.callStarts, .plug, .unplug, .callEnds])
        await expect(KeepsTheDefaultCategory.self, toShow: .lostSoundInBackground, after: [.lock])
        await expect(UsesTheRecordingCategory.self, toShow: .playedThroughEarpiece, after: [])
        await expect(IgnoresMediaResets.self, toShow: .didNotRecoverFromReset, after: [.mediaReset])
        await expect(LosesItsPlace.self, toShow: nil, after: [.mediaReset])
    }
}
