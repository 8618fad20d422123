import BatonHost
import BatonPolicy
import BatonSupport
import Foundation

/// Shows one app as a media player. Use it on its queue.
package final class PlayerService {
    private static let loopStatuses = ["None", "Track", "Playlist"]
    /// A position that differs this much from the expected one is reported as a seek.
    private static let smallestSeek: Seconds = 0.5

    private let bus: BusConnection
    private let clock: any HostClock
    private let identity: String
    private let busName: String
    private let artworkFolder: URL
    private weak var app: (any RemotelyControlled)?
    private var shown: NowPlaying?
    private var trackNumber = 0
    private var artworkFile: URL?

    package init(bus: BusConnection, clock: any HostClock, identity: String, artworkFolder: URL) {
        let word = String(identity.prefix(60).map { $0.isASCII && ($0.isLetter || $0.isNumber) ? $0 : "_" })
        self.bus = bus
        self.clock = clock
        self.identity = identity
        self.artworkFolder = artworkFolder
        busName = "\(MPRIS.namePrefix)\(word.first?.isLetter == true ? "" : "_")\(word).instance\(getpid())"
    }

    package func show(_ new: NowPlaying?, of app: (any RemotelyControlled)?) {
        self.app = app
        let (old, before) = (shown, playerProperties)
        shown = new
        let isSameTrack =
            [old?.title, old?.artist, old?.album] == [new?.title, new?.artist, new?.album]
            && old?.trackNumber == new?.trackNumber
        if !isSameTrack { trackNumber += 1 }
        if old?.artwork != new?.artwork { store(new?.artwork) }
        guard let old, let new else {
            let request: (String, [BusValue]) = new == nil ? ("ReleaseName", []) : ("RequestName", [.uint32(0)])
            return bus.send(BusInterface.bus.name, .bus, request.0, [.string(busName)] + request.1)
        }
        let changed = playerProperties.filter { $0.key != "Position" && $0.value != before[$0.key] }
        if !changed.isEmpty {
            bus.emit(
                MPRIS.player.properties, "PropertiesChanged",
                [.string(MPRIS.player.name), .dictionary(changed), .strings([])])
        }
        let position = new.position(at: clock.now)
        if abs(position - (isSameTrack ? old.position(at: clock.now) : 0)) > Self.smallestSeek {
            bus.emit(MPRIS.player, "Seeked", [microseconds(position)])
        }
    }

    /// Desktops load artwork from a file, and reload it only if the name changes.
    private func store(_ artwork: Data?) {
        if let old = artworkFile.take() { unlink(old.path) }
        // A player that was killed could not remove its own.
        for name in (try? FileManager.default.contentsOfDirectory(atPath: artworkFolder.path)) ?? [] {
            if let pid = pid_t(name.prefix(while: \.isNumber)), access("/proc/\(pid)", F_OK) != 0 {
                unlink(artworkFolder.appending(path: name).path)
            }
        }
        let file = artworkFolder.appending(path: "\(getpid())-\(UUID())")
        try? FileManager.default.createDirectory(at: artworkFolder, withIntermediateDirectories: true)
        if (try? artwork?.write(to: file)) != nil { artworkFile = file }
    }

    // MARK: Properties

    private var trackID: String { "/org/baton/track/\(trackNumber)" }

    private func microseconds(_ time: Seconds) -> BusValue { .int64(Int64(min(max(time, 0), 1e9) * 1e6)) }

    private var rootProperties: [String: BusValue] {
        [
            "CanQuit": .bool(false), "CanRaise": .bool(false), "HasTrackList": .bool(false),
            "Identity": .string(identity),
            "SupportedUriSchemes": .strings([]), "SupportedMimeTypes": .strings([]),
        ]
    }

    private var playerProperties: [String: BusValue] {
        guard let shown else { return [:] }
        func can(_ kinds: RemoteCommand.Kind...) -> BusValue { .bool(!shown.commands.isDisjoint(with: kinds)) }
        let metadata: [String: BusValue?] = [
            "mpris:trackid": .objectPath(trackID), "mpris:length": shown.duration.map(microseconds),
            "mpris:artUrl": artworkFile.map { .string($0.absoluteString) },
            "xesam:title": shown.title.map(BusValue.string),
            "xesam:artist": shown.artist.map { .strings([$0]) }, "xesam:album": shown.album.map(BusValue.string),
            "xesam:albumArtist": shown.albumArtist.map { .strings([$0]) },
            "xesam:genre": shown.genre.map { .strings([$0]) },
            "xesam:trackNumber": shown.trackNumber.map { .int32(Int32(clamping: $0)) },
        ]
        // iOS says "paused" with a rate of 0, which MPRIS forbids.
        let rate = shown.rate > 0 ? shown.rate : 1
        let status: MPRIS.Status =
            shown.isPlaying ? .playing : shown.title == nil && shown.elapsed == 0 ? .stopped : .paused
        let properties: [String: BusValue?] = [
            "PlaybackStatus": .string(status.rawValue), "Metadata": .dictionary(metadata.compactMapValues { $0 }),
            "Rate": .double(rate),
            "MinimumRate": .double((shown.supportedRates + [1, rate]).min() ?? 1),
            "MaximumRate": .double((shown.supportedRates + [1, rate]).max() ?? 1),
            "Volume": .double(Double(shown.volume)), "Position": microseconds(shown.position(at: clock.now)),
            "CanControl": .bool(true),
            "CanPlay": can(.play, .togglePlayPause), "CanPause": can(.pause, .togglePlayPause),
            "CanGoNext": can(.nextTrack),
            "CanGoPrevious": can(.previousTrack), "CanSeek": can(.changePlaybackPosition),
            "LoopStatus": shown.commands.contains(.changeRepeatMode)
                ? .string(Self.loopStatuses[shown.repeatType]) : nil,
            "Shuffle": shown.commands.contains(.changeShuffleMode) ? .bool(shown.shuffleType != 0) : nil,
        ]
        return properties.compactMapValues { $0 }
    }

    // MARK: Calls

    package func answer(_ call: BusMessage) throws(BusError) -> [BusValue] {
        guard let shown else { throw BusError("UnknownObject", "This app is not listening for commands.") }
        if call.member == "Introspect" { return [.string(introspection(at: call.path))] }
        guard let arguments = call.arguments(limit: Limits.largestBusRequest) else {
            throw BusError("LimitsExceeded", "The arguments are too large.")
        }
        if call.isFor(MPRIS.player.properties), ["Get", "GetAll", "Set"].contains(call.member) {
            return try answer(call, about: arguments)
        }
        if call.isFor(MPRIS.root), call.member == "Raise" || call.member == "Quit" { return [] }
        guard call.isFor(MPRIS.player) else { throw BusError("UnknownMethod", "There is no such interface here.") }

        let time = Double(arguments.last?.integer ?? 0) / 1e6
        switch (call.member, call.signature) {
        case ("Play", ""): if !shown.isPlaying { send(shown.commands.contains(.play) ? .play : .togglePlayPause) }
        // It may be about to resume after an interruption, so the pause is always delivered.
        case ("Pause", ""): send(shown.commands.contains(.pause) || !shown.isPlaying ? .pause : .togglePlayPause)
        case ("PlayPause", ""):
            send(shown.commands.contains(.togglePlayPause) ? .togglePlayPause : shown.isPlaying ? .pause : .play)
        case ("Stop", ""): send(shown.commands.contains(.stop) ? .stop : .pause)
        case ("Next", ""): send(.nextTrack)
        case ("Previous", ""): send(.previousTrack)
        case ("Seek", "x"):
            let target = max(0, shown.position(at: clock.now) + time)
            guard shown.commands.contains(.changePlaybackPosition) else { break }
            if target > shown.duration ?? .infinity { send(.nextTrack) } else { send(.changePlaybackPosition, target) }
        case ("SetPosition", "ox"):
            if arguments[0].string == trackID && time >= 0 && time <= shown.duration ?? .infinity {
                send(.changePlaybackPosition, time)
            }
        case ("OpenUri", "s"): throw BusError("NotSupported", "This player opens no addresses.")
        default: throw BusError("UnknownMethod", "There is no method \(call.member) with those arguments.")
        }
        return []
    }

    private func answer(_ call: BusMessage, about arguments: [BusValue]) throws(BusError) -> [BusValue] {
        guard call.signature == ["Get": "ss", "GetAll": "s", "Set": "ssv"][call.member] else {
            throw BusError("InvalidArgs", "Wrong arguments.")
        }
        let tables = [
            MPRIS.root.name: rootProperties, MPRIS.player.name: playerProperties,
            "": rootProperties.merging(playerProperties) { $1 },
        ]
        guard let properties = tables[arguments[0].string ?? ""] else {
            throw BusError("UnknownInterface", "There is no such interface here.")
        }
        guard call.member != "GetAll" else { return [.dictionary(properties)] }
        guard let name = arguments[1].string, let value = properties[name] else {
            throw BusError("UnknownProperty", "There is no such property.")
        }
        guard call.member == "Set" else { return [.variant(value)] }
        guard Self.writable.contains(name) else { throw BusError("PropertyReadOnly", "\(name) cannot be set.") }
        switch (name, arguments[2]) {
        case ("Volume", .double(let volume)) where !volume.isNaN:
            Control.withLock { [app] in app?.setVolume(Float(min(max(volume, 0), 1))) }
        case ("Rate", .double(let rate)) where rate.isFinite:
            if rate > 0 { send(.changePlaybackRate, rate) } else { send(.pause) }
        case ("Shuffle", .bool(let isOn)): send(.changeShuffleMode, isOn ? 1 : 0)
        case ("LoopStatus", .string(let status)) where Self.loopStatuses.contains(status):
            send(.changeRepeatMode, Double(Self.loopStatuses.firstIndex(of: status) ?? 0))
        default: throw BusError("InvalidArgs", "\(name) cannot have that value.")
        }
        return []
    }

    private static let writable = ["Volume", "Rate", "Shuffle", "LoopStatus"]

    private func send(_ kind: RemoteCommand.Kind, _ value: Double = 0) {
        if shown?.commands.contains(kind) == true {
            Control.withLock { [app] in app?.receive(RemoteCommand(kind, value)) }
        }
    }

    private func introspection(at path: String) -> String {
        func members(_ properties: [String: BusValue]) -> [BusMember] {
            properties.sorted { $0.key < $1.key }.map {
                .property($0.key, $0.value.signature, isWritable: Self.writable.contains($0.key))
            }
        }
        let player: [BusMember] =
            ["Next", "Previous", "Pause", "PlayPause", "Stop", "Play"].map { .method($0) } + [
                .method("Seek", in: ["x"]), .method("SetPosition", in: ["o", "x"]), .method("OpenUri", in: ["s"]),
                .signal("Seeked", ["x"]),
            ]
        let properties: [BusMember] = [
            .method("Get", in: ["s", "s"], out: ["v"]), .method("GetAll", in: ["s"], out: ["a{sv}"]),
            .method("Set", in: ["s", "s", "v"]),
            .signal("PropertiesChanged", ["s", "a{sv}", "as"]),
        ]
        return MPRIS.root.describe(
            [.method("Raise"), .method("Quit")] + members(rootProperties), at: path,
            with: [(MPRIS.player, player + members(playerProperties)), (MPRIS.root.properties, properties)])
    }
}
