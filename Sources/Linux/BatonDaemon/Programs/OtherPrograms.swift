import BatonHost
import BatonLinux
import BatonPolicy
import BatonSupport
import Foundation

/// Reports programs that do not use Baton to the policy, and applies its decisions to them (L5–L7).
final class OtherPrograms {
    /// Baton's clients, by process.
    var isClient: (pid_t) -> Bool = { _ in false }
    /// The claim or `baton run` to which a process with this ancestry belongs.
    var parent: (_ lineage: [pid_t]) -> SessionID? = { _ in nil }
    /// Runs when there is first something that a successor would have to undo.
    var onJournalEntry: () -> Void = {}

    private let machine: MachinePolicy
    private let directory: PlayerDirectory
    private let graph: PipeWireGraph
    private let softDucker: SoftDucker
    private let volumeDucker: VolumeDucker
    private let levels: LevelWatcher
    private let report: (String) -> Void
    private var finder = ProgramFinder()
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
        levels = LevelWatcher(server: machine.server, queue: queue)
        softDucker = SoftDucker(graph: graph, queue: queue, inherited: journal.softStreams)
        volumeDucker = VolumeDucker(server: machine.server, queue: queue, inherited: journal.streams)
        softDucker.onJournalChange = { [unowned self] entries in record { $0.softStreams = entries } }
        volumeDucker.onJournalChange = { [unowned self] entries in record { $0.streams = entries } }
        levels.onChange = { [unowned self] in watchLevels() }
        directory.onChange = { [unowned self] busName, wasOperated in
            if wasOperated, let id = finder.tracked[.player(busName: busName)]?.id {
                machine.handle(.programOperated(id))
            }
            refresh()
        }
    }

    /// With the volumes that they have when they are not ducked.
    func streams(of id: SessionID) -> [ServerFacts.Stream] {
        (finder.tracked.values.first { $0.id == id }?.streams ?? []).map { stream in
            var stream = stream
            stream.volume = volumeDucker.ownVolume(of: stream)
            return stream
        }
    }

    func handle(_ signal: BusMessage) { directory.handle(signal) }

    func sendToAnyPlayer(_ command: RemoteCommand) -> Bool {
        directory.players.keys.max().map { directory.forward(command, to: $0) } != nil
    }

    func restoreVolumes() {
        softDucker.restoreAll()
        volumeDucker.restoreAll()
    }

    /// Starts the players that F2 has paused, since no daemon will be there when the cause ends. One that other media
    /// have displaced stays paused, or both would play.
    func resumePlayers() {
        for case (.player(let busName), let known) in finder.tracked {
            guard let summary = machine.policy.summary(of: known.id), summary.willResume else { continue }
            if !summary.isDisplaced { directory.command(busName, toPlay: true) }
            record { $0.pausedPlayers.removeAll { $0.busName == busName } }
        }
    }

    /// Brings the policy up to date with the streams and the players.
    func refresh() {
        graph.follow(machine.server.facts)
        isRefreshing = true
        let (before, facts) = (finder.tracked, machine.server.facts ?? ServerFacts())
        let players = directory.players.filter { $0.value.pid.map(isClient) == false }
        let inherited = hasRefreshed ? [] : journal.pausedPlayers.filter { players[$0.busName]?.pid == $0.pid }
        finder.update(
            facts, players: players, paused: Set(inherited.map(\.busName)), settings: machine.policy.settings,
            parent: parent)
        let found = finder.tracked
        for case (.player(let busName), let player) in found where player.streams.allSatisfy(\.isCorked) {
            directory.noteSilence(of: busName)
        }
        for (key, old) in before where found[key] == nil { machine.handle(.exit(old.id)) }
        for (key, new) in found.sorted(by: { $0.value.id.rawValue > $1.value.id.rawValue })
        where new.program != before[key]?.program {
            // An earlier event of this loop may have paused it.
            var program = finder.tracked[key]?.program ?? new.program
            let paused = inherited.first { key == .player(busName: $0.busName) }
            program.wasAlreadyRunning = !hasRefreshed
            (program.wasInterrupted, program.wasPausedByKind) = (paused != nil, paused?.resumes == true)
            machine.handle(.program(new.id, program))
        }
        (isRefreshing, hasRefreshed) = (false, true)
        enforce()
        watchLevels()
    }

    func apply(_ outcome: Outcome) {
        // During a refresh, a stream that is moving between sessions would briefly appear unducked.
        defer { if !isRefreshing { watchLevels() } }
        guard outcome.updates.contains(where: { $0.session.rawValue < 0 }) else { return }
        for decision in outcome.decisions {
            guard let (key, _) = finder.tracked.first(where: { $0.value.id == decision.session }),
                case .player(let busName) = key
            else { continue }
            switch decision.action {
            case .interrupted, .interruptionEnded(shouldResume: true):
                let toPlay = decision.action == .interruptionEnded(shouldResume: true)
                directory.command(busName, toPlay: toPlay)
                finder.assume(key, isPlaying: toPlay)
            case .remoteCommand(let command): directory.forward(command, to: busName)
            default: break
            }
        }
        if !isRefreshing { enforce() }
    }

    private func watchLevels() {
        let policy = machine.policy
        guard !policy.influential.isEmpty || !levels.isIdle else { return }
        let needed = finder.tracked.values.filter { policy.needsSignal(of: $0.id) }
        levels.watch(
            Dictionary(uniqueKeysWithValues: needed.map { ($0.id, ($0.streams, policy.status(of: $0.id)?.gain ?? 1)) }))
        for known in needed {
            guard let isSounding = levels.isSounding(known.id), machine.policy.needsSignal(of: known.id),
                isSounding != machine.policy.hasSignal(known.id)
            else { continue }
            machine.handle(.signal(known.id, isSounding: isSounding))
        }
    }

    private func enforce() {
        var gains: [UInt32: Float] = [:]
        var paused: [VolumeJournal.PausedPlayer] = []
        for (key, known) in finder.tracked {
            let status = machine.policy.status(of: known.id)
            for stream in known.streams { gains[stream.index] = status?.gain ?? 1 }
            guard case .player(let busName) = key, status?.interruption != nil else { continue }
            let resumes = machine.policy.summary(of: known.id)?.willResume == true
            paused.append(.init(busName: busName, pid: known.program.pid, resumes: resumes ? true : nil))
        }
        record { $0.pausedPlayers = paused.sorted { $0.busName < $1.busName } }
        let fade = machine.policy.settings.fade
        softDucker.update(gains: gains, fade: fade)
        // When soft volumes are available, this only restores volumes that an earlier daemon left lowered.
        volumeDucker.update(gains: graph.cookie == nil ? gains : gains.mapValues { _ in 1 }, fade: fade)
    }

    private func record(_ change: (inout VolumeJournal) -> Void) {
        let before = journal
        change(&journal)
        guard journal != before else { return }
        do { try journal.save() } catch {
            report("The volume journal cannot be written: \(error.localizedDescription)")
        }
        if before == VolumeJournal() { onJournalEntry() }
    }
}
