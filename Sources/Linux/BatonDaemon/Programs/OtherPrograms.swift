import BatonHost
import BatonLinux
import BatonPolicy
import BatonSupport
import Foundation

/// Reports programs that do not use Baton to the policy, and applies its decisions to them (L5–L7).
final class OtherPrograms {
    private enum Key: Hashable {
        case player(busName: String)
        case process(pid_t, Role)
        case stream(UInt32)
    }

    private struct Tracked {
        let id: SessionID
        let pid: pid_t?
        var program: Program
        var streams: [UInt32] = []
    }

    /// Baton's clients, by process.
    var isClient: (pid_t) -> Bool = { _ in false }
    var runner: (_ lineage: [pid_t]) -> SessionID? = { _ in nil }

    private let machine: MachinePolicy
    private let directory: PlayerDirectory
    private let graph: PipeWireGraph
    private let softDucker: SoftDucker
    private let volumeDucker: VolumeDucker
    private let report: (String) -> Void
    private var tracked: [Key: Tracked] = [:]
    private var processes = ProcessFinder()
    /// The media players' process ancestry. Each is read once, while the process is known to exist.
    private var lineages: [pid_t: [pid_t]] = [:]
    /// These ids are negative, so that they cannot collide with clients' ids.
    private var lastID = 0
    private var journal: VolumeJournal
    private var hasRefreshed = false
    private var isRefreshing = false

    init(
        machine: MachinePolicy, graph: PipeWireGraph, bus: BusConnection, queue: EventQueue,
        report: @escaping (String) -> Void
    ) {
        self.machine = machine
        self.graph = graph
        self.report = report
        journal = VolumeJournal.load(report: report)
        directory = PlayerDirectory(bus: bus, queue: queue)
        softDucker = SoftDucker(graph: graph, queue: queue, inherited: journal.softStreams)
        volumeDucker = VolumeDucker(server: machine.server, queue: queue, inherited: journal.streams)
        softDucker.onJournalChange = { [unowned self] entries in record { $0.softStreams = entries } }
        volumeDucker.onJournalChange = { [unowned self] entries in record { $0.streams = entries } }
        directory.onChange = { [unowned self] busName, wasOperated in
            if wasOperated, let id = tracked[.player(busName: busName)]?.id { machine.handle(.programOperated(id)) }
            refresh()
        }
    }

    func pid(of id: SessionID) -> pid_t? { tracked.values.first { $0.id == id }?.pid }

    func handle(_ signal: BusMessage) { directory.handle(signal) }

    func sendToAnyPlayer(_ command: RemoteCommand) -> Bool {
        directory.players.keys.max().map { directory.forward(command, to: $0) } != nil
    }

    func restoreVolumes() {
        softDucker.restoreAll()
        volumeDucker.restoreAll()
    }

    /// Brings the policy up to date with the streams and the players.
    func refresh() {
        graph.follow(machine.server.facts)
        isRefreshing = true
        let (before, found) = (tracked, findPrograms())
        tracked = found
        let running = (machine.server.facts?.streams ?? []).filter { !$0.isCorked }.map(\.index)
        for case (.player(let busName), let player) in found where !player.streams.contains(where: running.contains) {
            directory.noteSilence(of: busName)
        }
        for (key, old) in before where found[key] == nil { machine.handle(.exit(old.id)) }
        for (key, new) in found.sorted(by: { $0.value.id.rawValue > $1.value.id.rawValue })
        where new.program != before[key]?.program {
            var program = new.program
            program.wasAlreadyRunning = !hasRefreshed
            if case .player(let busName) = key, !hasRefreshed {
                program.wasInterrupted = journal.pausedPlayers.contains(.init(busName: busName, pid: new.pid))
            }
            machine.handle(.program(new.id, program))
        }
        (isRefreshing, hasRefreshed) = (false, true)
        enforce()
    }

    func apply(_ outcome: Outcome) {
        guard outcome.updates.contains(where: { $0.session.rawValue < 0 }) else { return }
        for decision in outcome.decisions {
            guard let (key, _) = tracked.first(where: { $0.value.id == decision.session }),
                case .player(let busName) = key
            else { continue }
            switch decision.action {
            case .interrupted, .interruptionEnded(shouldResume: true):
                let toPlay = decision.action == .interruptionEnded(shouldResume: true)
                directory.command(busName, toPlay: toPlay)
                tracked[key]?.program.isPlaying = toPlay
            case .remoteCommand(let command): directory.forward(command, to: busName)
            default: break
            }
        }
        // During a refresh, a stream that is moving between sessions would briefly appear unducked.
        if !isRefreshing { enforce() }
    }

    private func findPrograms() -> [Key: Tracked] {
        let facts = machine.server.facts ?? ServerFacts()
        let players = directory.players.filter { $0.value.pid.map(isClient) == false }
        var found: [Key: Tracked] = [:]
        processes.update(facts)
        lineages = Dictionary(
            players.values.compactMap(\.pid).map { ($0, lineages[$0] ?? ChildProcess.lineage(of: $0)) }
        ) { first, _ in first }
        func entry(_ key: Key, name: String, role: Role, lineage: [pid_t]) -> Tracked {
            if let existing = found[key] { return existing }
            if tracked[key] == nil { lastID -= 1 }
            let program = Program(
                name: String(name.prefix(Limits.longestAppName)), role: role, isPlaying: false, parent: runner(lineage))
            return Tracked(id: tracked[key]?.id ?? SessionID(rawValue: lastID), pid: lineage.first, program: program)
        }
        func entry(_ busName: String, _ player: PlayerDirectory.Player) -> Tracked {
            let lineage = player.pid.flatMap { lineages[$0] } ?? []
            var known = entry(.player(busName: busName), name: player.name, role: .mediaPlayer, lineage: lineage)
            (known.program.canPause, known.program.ignoredPause) = (player.canPause, player.ignoresPause)
            return known
        }

        // A player keeps its role while it is on the bus, because many close their stream when they pause.
        for (busName, player) in players {
            let key = Key.player(busName: busName)
            guard tracked[key] != nil || journal.pausedPlayers.contains(.init(busName: busName, pid: player.pid)) else {
                continue
            }
            var known = entry(busName, player)
            known.program.isPlaying = player.status == .playing && tracked[key]?.program.isPlaying == true
            found[key] = known
        }
        for stream in facts.streams {
            guard let identity = StreamIdentity(stream, in: facts) else { continue }
            let lineage = processes.lineage(of: stream)
            let owner =
                identity.role != .stream
                ? nil : lineage.lazy.compactMap { pid in players.first { $0.value.pid == pid } }.first
            let key =
                owner.map { Key.player(busName: $0.key) } ?? lineage.first.map { .process($0, identity.role) }
                ?? .stream(stream.index)
            var known =
                owner.map { entry($0.key, $0.value) }
                ?? entry(key, name: identity.name, role: identity.role, lineage: lineage)
            known.streams.append(stream.index)
            if !stream.isCorked && owner?.value.status ?? .playing == .playing { known.program.isPlaying = true }
            found[key] = known
        }
        return found
    }

    private func enforce() {
        var gains: [UInt32: Float] = [:]
        var paused: [VolumeJournal.PausedPlayer] = []
        for (key, known) in tracked {
            let status = machine.policy.summary(of: known.id)?.status
            for stream in known.streams { gains[stream] = status?.gain ?? 1 }
            if case .player(let busName) = key, status?.interruption != nil {
                paused.append(.init(busName: busName, pid: known.pid))
            }
        }
        record { $0.pausedPlayers = paused.sorted { $0.busName < $1.busName } }
        softDucker.update(gains: gains)
        // When soft volumes are available, this only restores volumes that an earlier daemon left lowered.
        volumeDucker.update(gains: graph.cookie == nil ? gains : gains.mapValues { _ in 1 })
    }

    private func record(_ change: (inout VolumeJournal) -> Void) {
        let before = journal
        change(&journal)
        guard journal != before else { return }
        do { try journal.save() } catch {
            report("The volume journal cannot be written: \(error.localizedDescription)")
        }
    }
}
