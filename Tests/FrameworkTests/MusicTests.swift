import BatonTesting
import MediaPlayer
import TestSupport
import Testing

@MainActor
@Suite(.simulatedPhone(.quick()))
struct MusicTests {
    /// Each lasts two seconds. The album's songs are 400, 500 and 600 Hz, in order.
    nonisolated static let folder: URL? = try? {
        let scratch = Scratch()
        let album = ["album=The Record", "artist=Öz", "genre=Jazz", "composer=Bach"]
        let files = [
            ("1.flac", 400, album + ["title=The Zebra", "disc=1", "track=1", "lyrics=La la"]),
            ("2.flac", 500, album + ["title=an Apple", "disc=1", "track=2"]),
            ("3.flac", 600, album + ["title=Mango", "disc=2", "track=1"]),
            ("4.flac", 700, ["title=100% Hit", "album=Best", "artist=Other", "compilation=1"]),
            ("5.flac", 800, ["title=Episode", "album=Show", "genre=Podcast"]),
            ("6.m4b", 900, ["title=Novel"]),
        ]
        for (name, hertz, tags) in files {
            try scratch.audio(name, "0.25*sin(2*PI*\(hertz)*t)", seconds: 2, tags.flatMap { ["-metadata", $0] })
        }
        try scratch.write("Mix.m3u", "3.flac\n1.flac\n")
        return scratch.url
    }()

    init() throws { try phone.addMusic(from: #require(Self.folder)) }

    var record: MPMediaQuery {
        let query = MPMediaQuery.albums()
        query.addFilterPredicate(
            MPMediaPropertyPredicate(value: "The Record", forProperty: MPMediaItemPropertyAlbumTitle))
        return query
    }

    /// The tone that the phone plays after this much more time.
    func tone(after seconds: Double = 0.3) async -> Int {
        await phone.advance(by: seconds)
        let sound = phone.samples
        let last = sound[sound.duration - 0.1..<sound.duration]
        return last.peak == 0 ? 0 : Int((last.pitch(channel: 0) / 100).rounded()) * 100
    }

    func titles(_ query: MPMediaQuery) -> [[String]]? { query.collections?.map { $0.items.compactMap(\.title) } }

    @Test func p29TheSystemPlayerInterruptsItsCallerOutlivesItAndResumes() async throws {
        let (own, player) = (try play(), MPMusicPlayerController.systemMusicPlayer)
        player.setQueue(with: record)
        player.play()
        #expect(await tone() == 400)
        #expect(!own.isPlaying)
        #expect(phone.lockScreen?.title == "The Zebra")
        try await phone.cause(.incomingCall)
        #expect(player.playbackState == .interrupted)
        try await phone.app.quit()
        try await phone.cause(.endCall)
        #expect(await tone() == 400)
        await phone.press(.nextTrack)
        #expect(await tone() == 500)
    }

    @Test func p29TheApplicationPlayerStopsInTheBackground() async throws {
        let player = MPMusicPlayerController.applicationMusicPlayer
        player.setQueue(with: record)
        player.play()
        #expect(await tone() == 400)
        #expect(MPMusicPlayerController.systemMusicPlayer.playbackState == .stopped)
        try await phone.cause(.home)
        #expect(await tone() == 0)
    }

    @Test func artworkGoesFromTheLibraryToTheLockScreen() async throws {
        let scratch = Scratch()
        let cover = scratch["cover.png"]
        try Program.check(["ffmpeg", "-v", "error", "-f", "lavfi", "-i", "color=red:s=8x6", "-frames", "1", cover.path])
        try scratch.audio(
            "Covered.flac", seconds: 1,
            ["-i", cover.path, "-map", "0", "-map", "1", "-c:v", "copy", "-disposition:v", "attached_pic"])
        try phone.addMusic(from: scratch.url)
        let covered = try #require(MPMediaQuery.songs().items).filter { $0.artwork != nil }
        #expect(covered.map(\.title) == ["Covered"])
        #expect(covered.first?.artwork?.bounds.size == CGSize(width: 8, height: 6))

        let player = MPMusicPlayerController.systemMusicPlayer
        player.setQueue(with: MPMediaItemCollection(items: covered))
        player.play()
        await phone.advance(by: 0.2)
        #expect(phone.lockScreen?.artwork == (try Data(contentsOf: cover)))
    }

    @Test func p30QueuesSkipRepeatAndStop() async {
        let player = MPMusicPlayerController.applicationMusicPlayer
        player.setQueue(with: record)
        #expect(await tone() == 0)
        player.play()
        #expect(await tone(after: 2.5) == 500)
        player.repeatMode = .one
        #expect(await tone(after: 2) == 500)
        player.skipToNextItem()
        #expect(await tone() == 600)
        player.repeatMode = .all
        player.skipToNextItem()
        #expect(await tone() == 400)
        player.repeatMode = .none
        player.skipToPreviousItem()
        #expect(await tone() == 0)
        #expect(player.playbackState == .stopped)
        player.play()
        player.skipToNextItem()
        player.stop()
        player.play()
        #expect(await tone() == 400)
        #expect(await tone(after: 6) == 0)
    }

    @Test func p30ShufflingPlaysEverythingOnce() async {
        let player = MPMusicPlayerController.applicationMusicPlayer
        player.shuffleMode = .songs
        player.setQueue(with: .songs())
        player.play()
        var tones = [await tone(after: 1)]
        for _ in 0..<3 { tones.append(await tone(after: 2)) }
        #expect(tones.sorted() == [400, 500, 600, 700])
        #expect(tones != [700, 500, 600, 400])
    }

    @Test func p30NotificationsComeOnlyWhenAskedFor() async {
        let (player, log) = (MPMusicPlayerController.applicationMusicPlayer, Log<Notification.Name>())
        let center = phone.app.notificationCenter
        let observer = center.addObserver(forName: nil, object: player, queue: nil) { log.add($0.name) }
        defer { center.removeObserver(observer) }
        player.setQueue(with: record)
        player.play()
        await phone.advance(by: 0.1)
        #expect(log.take() == [])
        player.beginGeneratingPlaybackNotifications()
        await phone.advance(by: 2.5)
        player.pause()
        await phone.settle()
        #expect(
            log.take() == [
                .MPMusicPlayerControllerNowPlayingItemDidChange, .MPMusicPlayerControllerPlaybackStateDidChange,
            ])
        player.endGeneratingPlaybackNotifications()
        player.play()
        await phone.settle()
        #expect(log.take() == [])
    }

    @Test func p31TheNineQueries() {
        let album = ["The Zebra", "an Apple", "Mango"]
        #expect(MPMediaQuery().items?.count == 6)
        #expect(titles(.songs()) == [["100% Hit"], ["an Apple"], ["Mango"], ["The Zebra"]])
        #expect(titles(.albums()) == [["100% Hit"], album])
        #expect(titles(.artists()).map(Set.init) == [["100% Hit"], album])
        #expect(titles(.composers())?.contains(album) == true)
        #expect(titles(.genres())?.contains(["Episode"]) == true)
        #expect(titles(.playlists()) == [["Mango", "The Zebra"]])
        #expect((MPMediaQuery.playlists().collections?.first as? MPMediaPlaylist)?.name == "Mix")
        #expect(titles(.compilations()) == [["100% Hit"]])
        #expect(titles(.podcasts()) == [["Episode"]])
        #expect(titles(.audiobooks()) == [["Novel"]])
    }

    @Test func p31PredicatesCombineAndIgnoreCase() throws {
        let query = MPMediaQuery(filterPredicates: [
            MPMediaPropertyPredicate(value: "öZ", forProperty: MPMediaItemPropertyArtist, comparisonType: .contains),
            MPMediaPropertyPredicate(value: "ZEB", forProperty: MPMediaItemPropertyTitle, comparisonType: .contains),
        ])
        #expect(titles(query) == [["The Zebra"]])
        let item = try #require(query.items?.first)
        #expect(item.lyrics == "La la")
        #expect(item.playbackDuration == 2)
        let id = MPMediaPropertyPredicate(value: item.persistentID, forProperty: MPMediaItemPropertyPersistentID)
        #expect(MPMediaQuery(filterPredicates: [id]).items == [item])
    }

    @Test(arguments: [SimulatedPhone.Options.LibraryAccess.denied, .lacksUsageDescription])
    func p32WithoutAuthorisationResultsAreNil(access: SimulatedPhone.Options.LibraryAccess) async {
        await SimulatedPhone.run(.quick { $0.libraryAccess = access }) { _ in
            #expect(MPMediaLibrary.authorizationStatus() == .notDetermined)
            #expect(MPMediaQuery.songs().items == nil)
            #expect(MPMediaLibrary.authorizationStatus() == .denied)
        }
    }

    @Test func p32ThePickerFiltersAndReports() async {
        final class Delegate: NSObject, MPMediaPickerControllerDelegate {
            var choices: [[String]] = []

            func mediaPicker(_ picker: MPMediaPickerController, didPickMediaItems collection: MPMediaItemCollection) {
                choices.append(collection.items.compactMap(\.title))
            }
            func mediaPickerDidCancel(_ picker: MPMediaPickerController) { choices.append(["cancel"]) }
        }
        let (picker, delegate) = (MPMediaPickerController(mediaTypes: .music), Delegate())
        picker.delegate = delegate
        for several in [false, true] {
            picker.allowsPickingMultipleItems = several
            phone.willPick(titles: "Episode", "Mango", "an Apple")
            picker.present()
            await phone.settle()
        }
        picker.present()
        #expect(await tone() == 0)
        #expect(delegate.choices == [["Mango"], ["Mango", "an Apple"], ["cancel"]])
    }
}
