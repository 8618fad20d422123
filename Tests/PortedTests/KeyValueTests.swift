import AVKit
import BatonTesting
import Testing

private class Watcher: NSObject, @unchecked Sendable {
    var changes: [String] = []

    override func observeValue(
        forKeyPath keyPath: String?, of object: Any?, change: [NSKeyValueChangeKey: Any]?,
        context: UnsafeMutableRawPointer?
    ) {
        guard let keyPath, let value = change?[.newKey] else {
            return super.observeValue(forKeyPath: keyPath, of: object, change: change, context: context)
        }
        changes.append("\(keyPath) \((value as? NSNumber)?.intValue.description ?? "\(type(of: value))")")
    }
}

private final class CountingWatcher: Watcher, @unchecked Sendable {
    var count = 0

    override func observeValue(
        forKeyPath keyPath: String?, of object: Any?, change: [NSKeyValueChangeKey: Any]?,
        context: UnsafeMutableRawPointer?
    ) {
        count += 1
        super.observeValue(forKeyPath: keyPath, of: object, change: change, context: context)
    }
}

private final class Model: NSObject {
    @objc dynamic var track = 1
    @objc let player = AVQueuePlayer()
    @objc var plain = 1
    @objc var manual = 1 {
        willSet { willChangeValue(forKey: "manual") }
        didSet { didChangeValue(forKey: "manual") }
    }
}

@MainActor @Suite(.simulatedPhone(.init(settling: .mainQueue)))
struct KeyValueTests {
    var phone: SimulatedPhone { .current }

    @Test func keyPathsAreSpeltAsInObjectiveC() {
        #expect(#keyPath(AVPlayer.currentItem.status) == "currentItem.status")
        #expect(#keyPath(AVPlayerItem.isPlaybackLikelyToKeepUp) == "playbackLikelyToKeepUp")
        #expect(#keyPath(AVQueuePlayer.isMuted) == "muted")
    }

    @Test func aPathThroughOtherObjectsReachesASubclassOfTheObserver() async throws {
        let (model, watcher) = (Model(), CountingWatcher())
        let path = #keyPath(Model.player.currentItem.status)
        model.addObserver(watcher, forKeyPath: path, options: [.new, .initial], context: nil)
        let url = try #require(URL(string: "https://example.test/tone"))
        phone.serve(url, data: .tone(440, for: 10))
        model.player.insert(AVPlayerItem(url: url), after: nil)
        await phone.advance(by: 1)
        #expect(watcher.changes == ["\(path) NSNull", "\(path) 0", "\(path) 1"])

        model.removeObserver(watcher, forKeyPath: path)
        model.player.removeAllItems()
        #expect(watcher.count == 3)
    }

    @Test func onlyDynamicAndAnnouncedPropertiesAreObservedEvenIfTheyStayTheSame() {
        let (model, watcher) = (Model(), Watcher())
        for key in ["track", "plain", "manual"] {
            model.addObserver(watcher, forKeyPath: key, options: .new, context: nil)
        }
        let observation = model.observe(\.manual) { model, _ in watcher.changes.append("block \(model.manual)") }
        model.plain = 2
        model.track = 1
        model.player.volume = 0.5
        model.manual = 3
        #expect(watcher.changes == ["track 1", "manual 3", "block 3"])
        observation.invalidate()
    }

    @Test func aDynamicPropertyIsObservedInBothWays() {
        let (model, watcher) = (Model(), Watcher())
        model.addObserver(watcher, forKeyPath: "track", options: .new, context: nil)
        let observation = model.observe(\.track) { model, _ in watcher.changes.append("block \(model.track)") }
        model.track += 1
        #expect(watcher.changes == ["track 2", "block 2"])
        observation.invalidate()
    }
}
