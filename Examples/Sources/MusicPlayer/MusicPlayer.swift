import AVFoundation
import MediaPlayer

/// Plays a list of songs in the background, shows them on the lock screen, and obeys remote controls.
/// On iOS the app also needs `audio` among its `UIBackgroundModes`.
@MainActor
public final class MusicPlayer {
    private let songs: [URL]
    private let player = AVPlayer()
    private var index = 0
    private var tags: [String: Any] = [:]
    private var wantsToPlay = false
    private var observers: [Any] = []

    public init(songs: [URL]) throws {
        self.songs = songs
        try AVAudioSession.sharedInstance().setCategory(.playback)

        let commands = MPRemoteCommandCenter.shared()
        handle(commands.playCommand) { player, _ in player.play() }
        handle(commands.pauseCommand) { player, _ in player.pause() }
        handle(commands.nextTrackCommand) { player, _ in player.play(songAt: player.index + 1) }
        handle(commands.previousTrackCommand) { player, _ in player.play(songAt: max(0, player.index - 1)) }
        handle(commands.changePlaybackPositionCommand) { player, event in
            guard let time = (event as? MPChangePlaybackPositionCommandEvent)?.positionTime else { return }
            player.player.seek(to: CMTime(seconds: time, preferredTimescale: 1000))
            player.publish(position: time)
        }

        let center = NotificationCenter.default
        observers = [
            center.addObserver(forName: .AVPlayerItemDidPlayToEndTime, object: nil, queue: .main) { [weak self] note in
                let item = note.object as? AVPlayerItem
                MainActor.assumeIsolated {
                    if let self, item === self.player.currentItem { self.play(songAt: self.index + 1) }
                }
            },
            center.addObserver(
                forName: AVAudioSession.interruptionNotification, object: AVAudioSession.sharedInstance(), queue: .main
            ) { [weak self] note in
                let options = note.userInfo?[AVAudioSessionInterruptionOptionKey] as? UInt ?? 0
                let shouldResume = AVAudioSession.InterruptionOptions(rawValue: options).contains(.shouldResume)
                MainActor.assumeIsolated {
                    if shouldResume, self?.wantsToPlay == true { self?.play() }
                }
            },
        ]
    }

    public func play(songAt index: Int) {
        guard songs.indices.contains(index) else { return pause() }
        self.index = index
        let asset = AVURLAsset(url: songs[index])
        tags = [MPMediaItemPropertyTitle: songs[index].deletingPathExtension().lastPathComponent]
        player.replaceCurrentItem(with: AVPlayerItem(asset: asset))
        play()
        Task { try await showTags(of: asset) }
    }

    public func play() {
        wantsToPlay = true
        player.play()
        publish()
    }

    public func pause() {
        wantsToPlay = false
        player.pause()
        publish()
    }

    private func showTags(of asset: AVURLAsset) async throws {
        let (duration, metadata) = try await asset.load(.duration, .commonMetadata)
        var found: [String: Any] = [MPMediaItemPropertyPlaybackDuration: duration.seconds]
        for item in metadata {
            if item.commonKey == .commonKeyTitle { found[MPMediaItemPropertyTitle] = try await item.load(.stringValue) }
            if item.commonKey == .commonKeyArtist {
                found[MPMediaItemPropertyArtist] = try await item.load(.stringValue)
            }
        }
        guard player.currentItem?.asset === asset else { return }
        tags.merge(found) { _, new in new }
        publish()
    }

    private func publish(position: TimeInterval? = nil) {
        var info = tags
        info[MPNowPlayingInfoPropertyElapsedPlaybackTime] = position ?? player.currentTime().seconds
        info[MPNowPlayingInfoPropertyPlaybackRate] = player.rate
        MPNowPlayingInfoCenter.default().nowPlayingInfo = info
    }

    private func handle(_ command: MPRemoteCommand, _ action: @escaping (MusicPlayer, MPRemoteCommandEvent) -> Void) {
        command.addTarget { [weak self] event in
            guard let self else { return .commandFailed }
            action(self, event)
            return .success
        }
    }
}
