import BatonHost
import BatonPolicy
import BatonSupport
import Foundation

/// The media players on the bus and what they are doing. Use it on its queue.
package final class PlayerDirectory {
    package struct Player {
        /// The part of its bus name that says what it is, such as `mpv`.
        package let name: String
        package let pid: pid_t?
        fileprivate var busNames: Set<String>
        fileprivate var reported = MPRIS.Status.stopped
        /// The reports that our own commands will cause, oldest first.
        fileprivate var expected: [MPRIS.Status] = []
        fileprivate var timeout: Cancellable?
        fileprivate var offersPause = true
        /// It has played on after being told to pause, and has not stopped since.
        package fileprivate(set) var ignoresPause = false

        /// Its streams have stopped since the last command, whatever status it has reported.
        fileprivate var hasFallenSilent = false

        /// Each bus name after MPRIS's prefix, such as `org.gnome.Podcasts`.
        package var fullNames: [String] { busNames.map { String($0.dropFirst(MPRIS.namePrefix.count)) }.sorted() }

        package var canPause: Bool { offersPause && !ignoresPause }

        /// What it is doing, or has been told to do.
        package var status: MPRIS.Status { expected.last ?? reported }
    }

    /// In this order, a player that starts is never taken for one that can be paused when it cannot.
    private enum Property: String, CaseIterable {
        case canPause = "CanPause"
        case status = "PlaybackStatus"

        var query: [BusValue] { [.string(MPRIS.player.name), .string(rawValue)] }
    }

    /// How long a player has to act on a command before its reported status is trusted again.
    private static let commandTimeout = 2.0
    private static let discoveryTimeout = 0.5

    /// By unique bus name.
    package private(set) var players: [String: Player] = [:]
    /// Says whose state changed, and whether the user did it.
    package var onChange: (_ player: String, _ wasOperated: Bool) -> Void = { _, _ in }

    private let bus: BusConnection
    private let queue: EventQueue

    /// The bus must already be watching every name's owner.
    package init(bus: BusConnection, queue: EventQueue) {
        self.bus = bus
        self.queue = queue
        _ = try? bus.callBus("AddMatch", .string("type='signal',path='\(MPRIS.root.path)'"))
        // Find the players before the first request, with a timeout so that an unresponsive one cannot delay it.
        let deadline = queue.now + Self.discoveryTimeout
        for name in ((try? bus.callBus("ListNames"))?.elements ?? []).compactMap(\.string)
        where name.hasPrefix(MPRIS.namePrefix) {
            guard let owner = bus.owner(of: name), add(name, owner: owner) else { continue }
            for property in Property.allCases {
                let timeout = max(0.01, (deadline - queue.now) / 2)
                if let reply = try? bus.call(owner, MPRIS.player.properties, "Get", property.query, timeout: timeout) {
                    note(property, reply.arguments()?.first, of: owner)
                } else {
                    fetch(owner, for: [property])
                }
            }
        }
    }

    package func handle(_ signal: BusMessage) {
        if let change = signal.ownerChange, change.name.hasPrefix(MPRIS.namePrefix) {
            if players[change.old]?.busNames.remove(change.name) != nil && players[change.old]?.busNames.isEmpty == true
            {
                players[change.old] = nil
                onChange(change.old, false)
            }
            if !change.new.isEmpty && add(change.name, owner: change.new) { fetch(change.new, for: Property.allCases) }
        }
        guard signal.path == MPRIS.root.path, let player = players[signal.sender] else { return }
        if signal.member == "Seeked" && player.expected.isEmpty { onChange(signal.sender, true) }
        guard signal.member == "PropertiesChanged", signal.signature == "sa{sv}as" else { return }
        // Artwork can make the signal too large to read.
        guard let arguments = signal.arguments() else { return fetch(signal.sender, for: Property.allCases) }
        for property in Property.allCases { note(property, arguments[1][property.rawValue], of: signal.sender) }
        fetch(signal.sender, for: Property.allCases.filter { arguments[2].elements.contains(.string($0.rawValue)) })
    }

    /// Pauses or starts a player without waiting for it.
    package func command(_ owner: String, toPlay: Bool) {
        // Players coalesce their signals, and would never report a pause that the user ends at once.
        bus.send(owner, MPRIS.player, toPlay ? "Play" : "Pause") { [weak self] _ in self?.fetch(owner, for: [.status]) }
        players[owner]?.hasFallenSilent = false
        players[owner]?.expected.append(toPlay ? .playing : .paused)
        players[owner]?.timeout = queue.schedule(after: Self.commandTimeout) { [weak self] in
            guard let self, let player = players[owner] else { return }
            if player.reported == .playing && player.expected.last == .paused && !player.hasFallenSilent {
                players[owner]?.ignoresPause = true
            }
            players[owner]?.expected = []
            onChange(owner, false)
        }
    }

    /// None of the player's streams is running.
    package func noteSilence(of owner: String) { players[owner]?.hasFallenSilent = true }

    /// Passes on a command of the user's.
    package func forward(_ command: RemoteCommand, to owner: String) {
        let methods: [RemoteCommand.Kind: String] = [
            .play: "Play", .pause: "Pause", .togglePlayPause: "PlayPause", .stop: "Stop", .nextTrack: "Next",
            .previousTrack: "Previous",
        ]
        guard let method = methods[command.kind] else { return }
        players[owner]?.expected = []
        bus.send(owner, MPRIS.player, method)
        queue.post { [weak self] in self?.onChange(owner, true) }
    }

    /// Returns whether the player is new.
    private func add(_ busName: String, owner: String) -> Bool {
        let parts = busName.dropFirst(MPRIS.namePrefix.count).split(separator: ".")
        guard players[owner]?.busNames.insert(busName) == nil, players.count < Limits.maxMediaPlayers else {
            return false
        }
        players[owner] = Player(name: String(parts.first ?? ""), pid: bus.processID(of: owner), busNames: [busName])
        return true
    }

    private func fetch(_ owner: String, for properties: [Property]) {
        for property in properties {
            bus.send(owner, MPRIS.player.properties, "Get", property.query) { [weak self] reply in
                self?.note(property, (try? reply.get())?.arguments()?.first, of: owner)
            }
        }
    }

    private func note(_ property: Property, _ value: BusValue?, of owner: String) {
        guard property == .canPause else { return noteStatus(value, of: owner) }
        guard case .bool(let offersPause) = value, players[owner]?.offersPause == !offersPause else { return }
        players[owner]?.offersPause = offersPause
        onChange(owner, false)
    }

    private func noteStatus(_ value: BusValue?, of owner: String) {
        guard let status = value?.string.flatMap(MPRIS.Status.init), var player = players[owner],
            status != player.reported
        else { return }
        // A stream that cannot pause stops.
        let isEcho = player.expected.first.map { ($0 == .playing) == (status == .playing) } ?? false
        (player.reported, player.ignoresPause) = (status, false)
        player.expected = isEcho ? Array(player.expected.dropFirst()) : []
        if player.expected.isEmpty { player.timeout = nil }
        players[owner] = player
        onChange(owner, !isEcho)
    }
}
