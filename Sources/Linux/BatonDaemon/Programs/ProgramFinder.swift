import BatonHost
import BatonLinux
import BatonPolicy
import Foundation

/// Sorts the server's streams and the bus's media players into programs (L5).
struct ProgramFinder {
    enum Key: Hashable {
        case player(busName: String)
        /// A process is several programs if its streams differ in what the rules make of them.
        case process(pid_t, Role, isAlarm: Bool, zone: String?)
        case stream(UInt32)
    }

    struct Tracked {
        let id: SessionID
        var program: Program
        var streams: [ServerFacts.Stream] = []
        fileprivate var zone: String?
    }

    private(set) var tracked: [Key: Tracked] = [:]
    private var processes = ProcessFinder()
    /// The media players' process ancestry. Each is read once, while the process is known to exist.
    private var lineages: [pid_t: [pid_t]] = [:]
    /// These ids are negative, so that they cannot collide with clients' ids.
    private var lastID = 0

    /// A player reports late, so what it has been told to do stands in for that.
    mutating func assume(_ key: Key, isPlaying: Bool) { tracked[key]?.program.isPlaying = isPlaying }

    /// - Parameters:
    ///   - paused: The players that count although they have never been seen with a stream.
    ///   - parent: Finds the claim or `baton run` to which a process with this ancestry belongs.
    mutating func update(
        _ facts: ServerFacts, players: [String: PlayerDirectory.Player], paused: Set<String>, settings: Settings,
        parent: ([pid_t]) -> SessionID?
    ) {
        processes.update(facts)
        lineages = Dictionary(
            players.values.compactMap(\.pid).map { ($0, lineages[$0] ?? ChildProcess.lineage(of: $0)) }
        ) { first, _ in first }
        var found: [Key: Tracked] = [:]
        func entry(_ key: Key, name: String, role: Role, lineage: [pid_t]) -> Tracked {
            if let existing = found[key] { return existing }
            if tracked[key] == nil { lastID -= 1 }
            var program = Program(
                name: String(name.prefix(Limits.longestAppName)), role: role, isPlaying: false, parent: parent(lineage))
            // A paused player may have no stream, and a stream that is being moved has no sink.
            (program.pid, program.output) = (lineage.first, tracked[key]?.program.output)
            program.names = tracked[key]?.program.names ?? []
            return Tracked(
                id: tracked[key]?.id ?? SessionID(rawValue: lastID), program: program, zone: tracked[key]?.zone)
        }
        func entry(_ busName: String, _ player: PlayerDirectory.Player) -> Tracked {
            let lineage = player.pid.flatMap { lineages[$0] } ?? []
            var known = entry(.player(busName: busName), name: player.name, role: .mediaPlayer, lineage: lineage)
            (known.program.canPause, known.program.ignoredPause) = (player.canPause, player.ignoresPause)
            known.program.add(names: [player.name] + player.fullNames)
            return known
        }
        func player(in lineage: [pid_t]) -> (key: String, value: PlayerDirectory.Player)? {
            lineage.lazy.compactMap { pid in players.first { $0.value.pid == pid } }.first
        }

        // A player keeps its role while it is on the bus, because many close their stream when they pause.
        for (busName, player) in players {
            let key = Key.player(busName: busName)
            guard tracked[key] != nil || paused.contains(busName) else { continue }
            var known = entry(busName, player)
            known.program.isPlaying = player.status == .playing && tracked[key]?.program.isPlaying == true
            found[key] = known
        }
        // Running streams come first, because the first of a player's streams says where it plays.
        for stream in facts.streams.filter({ !$0.isCorked }) + facts.streams.filter(\.isCorked) {
            guard let identity = StreamIdentity(stream, in: facts) else { continue }
            let (lineage, sink) = (processes.lineage(of: stream), facts.sinks.first { $0.index == stream.device })
            let zone = sink.flatMap { settings.zone(ofOutputNamed: [$0.name]) }
            var owner = identity.role == .stream && !identity.isAlarm ? player(in: lineage) : nil
            if let known = owner.flatMap({ found[.player(busName: $0.key)] }), !known.streams.isEmpty,
                known.zone != zone
            {
                owner = nil
            }
            let key =
                owner.map { Key.player(busName: $0.key) }
                ?? lineage.first.map { .process($0, identity.role, isAlarm: identity.isAlarm, zone: zone) }
                ?? .stream(stream.index)
            var known =
                owner.map { entry($0.key, $0.value) }
                ?? entry(key, name: identity.name, role: identity.role, lineage: lineage)
            if known.streams.isEmpty, let sink {
                (known.program.output, known.zone) = (sink.isEffects ? nil : sink.name, zone)
            }
            known.streams.append(stream)
            known.program.isAlarm = identity.isAlarm
            known.program.add(names: identity.names)
            if !stream.isCorked && owner?.value.status ?? .playing == .playing { known.program.isPlaying = true }
            found[key] = known
        }
        for stream in facts.recordings where !stream.isCorked {
            guard facts.sources.first(where: { $0.index == stream.device })?.isMonitor == false,
                let identity = StreamIdentity(stream, in: facts), case let lineage = processes.lineage(of: stream),
                let pid = lineage.first
            else { continue }
            let owner = player(in: lineage).map { Key.player(busName: $0.key) }
            var keys = found.filter {
                $0.key == owner || $0.value.program.pid == pid || $0.value.program.name == identity.name
            }
            .map(\.key)
            // A call counts from the moment that it listens, even if it has yet to play anything (F4).
            let rule = settings.rule(forProgramNamed: identity.names)
            if keys.isEmpty && (rule?.kind == .call || rule?.kindWhileRecording != nil) {
                keys = [.process(pid, .stream, isAlarm: false, zone: nil)]
                found[keys[0]] = entry(keys[0], name: identity.name, role: .stream, lineage: lineage)
            }
            for key in keys {
                found[key]?.program.usesMicrophone = true
                found[key]?.program.add(names: identity.names)
            }
        }
        tracked = found
    }
}

extension Program {
    /// A browser gives each of its streams the same few names, so this limit is only for a program that invents them.
    private static let maxNames = 16

    fileprivate mutating func add(names more: [String]) {
        for name in more.map({ String($0.prefix(Limits.longestAppName)) })
        where !names.contains(name) && names.count < Self.maxNames {
            names.append(name)
        }
    }
}

extension ServerFacts.Device {
    /// Whether it is the sink or source of a program that processes sound on its way to a real device (L15).
    var isEffects: Bool {
        card == nil
            && (properties["node.link-group"] != nil
                || ["effects", "jamesdsp"].contains(where: name.lowercased().contains))
    }
}
