import BatonTesting
import CoreTelephony
import TestSupport
import Testing

/// Baton lets go of an app's objects where their `deinit` may call it again.
@MainActor @Suite(.simulatedPhone(.quick()))
struct ReleaseTests {
    /// Only what Baton holds keeps it alive.
    final class Controller: Sendable {
        let log: Log<Bool>

        init(_ log: Log<Bool>) { self.log = log }

        deinit {
            MPRemoteCommandCenter.shared().playCommand.removeTarget(nil)
            MPNowPlayingInfoCenter.default().nowPlayingInfo = nil
            log.add((try? session.setCategory(.playback)) != nil && AVPlayer().rate == 0)
        }
    }

    final class Item: AVPlayerItem, @unchecked Sendable {
        var controller: Controller?
    }

    enum Holder: CaseIterable {
        case remoteCommand, artwork, timeObserver, releasedPlayer, replacedItem, finishedItem, seek, observation
        case callHandler, backgroundTask, systemSound, tap, scheduledBuffer, sourceNode
    }

    @Test(arguments: Holder.allCases)
    func theOwnerOfAClosureMayCallBatonFromItsDeinit(holder: Holder) async throws {
        let log = Log<Bool>()
        let kept = try handOver(Controller(log), to: holder)
        #expect(await phone.advance(atMost: 2) { log.values == [true] })
        withExtendedLifetime(kept) {}
    }

    /// Gives Baton the controller, and has it let go again now or soon.
    func handOver(_ controller: Controller, to holder: Holder) throws -> Any? {
        let (file, second) = (try Scratch().write("tone", .tone(440, for: 0.1)), CMTime(value: 1, timescale: 1))
        let (player, item, engine) = (
            AVQueuePlayer(), Item(asset: AVURLAsset(url: file), automaticallyLoadedAssetKeys: nil), AVAudioEngine()
        )
        switch holder {
        case .remoteCommand:
            MPRemoteCommandCenter.shared().playCommand.addTarget { _ in withExtendedLifetime(controller) { .success } }
            MPRemoteCommandCenter.shared().playCommand.removeTarget(nil)
        case .artwork:
            let artwork = MPMediaItemArtwork(boundsSize: .zero) { _ in withExtendedLifetime(controller) { UIImage() } }
            MPNowPlayingInfoCenter.default().nowPlayingInfo = [MPMediaItemPropertyArtwork: artwork]
            DispatchQueue.main.async { MPNowPlayingInfoCenter.default().nowPlayingInfo = [:] }
        case .timeObserver, .releasedPlayer:
            nonisolated(unsafe) let token = player.addPeriodicTimeObserver(forInterval: second, queue: nil) { _ in
                _ = controller
            }
            guard holder == .timeObserver else { return nil }
            DispatchQueue.main.async { player.removeTimeObserver(token) }
        case .replacedItem, .finishedItem:
            item.controller = controller
            player.insert(item, after: nil)
            player.play()
            if holder == .replacedItem { DispatchQueue.main.async { player.replaceCurrentItem(with: nil) } }
        case .seek:
            item.seek(to: second) { _ in _ = controller }
            return nil
        case .observation:
            let observation = player.observe(\.rate) { _, _ in _ = controller }
            DispatchQueue.main.async { observation.invalidate() }
        case .callHandler:
            let center = CTCallCenter()
            center.callEventHandler = { _ in _ = controller }
            DispatchQueue.main.async { center.callEventHandler = nil }
        case .backgroundTask:
            let task = UIApplication.shared.beginBackgroundTask { _ = controller }
            DispatchQueue.main.async { UIApplication.shared.endBackgroundTask(task) }
        case .systemSound:
            var id: SystemSoundID = 0
            AudioServicesCreateSystemSoundID(file as CFURL, &id)
            AudioServicesPlaySystemSoundWithCompletion(id) { _ = controller }
        case .tap:
            engine.mainMixerNode.installTap(onBus: 0, bufferSize: 256, format: nil) { _, _ in _ = controller }
            try engine.start()
            DispatchQueue.main.async { engine.mainMixerNode.removeTap(onBus: 0) }
        case .scheduledBuffer:
            let node = AVAudioPlayerNode()
            engine.attach(node)
            engine.connect(node, to: engine.mainMixerNode, format: standard())
            try engine.start()
            node.scheduleBuffer(.empty(standard(), 1)) { @Sendable in _ = controller }
            node.play()
        case .sourceNode:
            let node = AVAudioSourceNode { @Sendable _, _, _, _ in withExtendedLifetime(controller) { noErr } }
            engine.attach(node)
            engine.connect(node, to: engine.mainMixerNode, format: nil)
            try engine.start()
            return nil
        }
        return (player, engine)
    }
}
