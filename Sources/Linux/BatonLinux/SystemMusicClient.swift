import BatonHost
import Foundation

/// The system music player's interface on the bus. `Perform` takes a `MusicCommand` and answers with a
/// `MusicState`, which the signal `Changed` also carries.
package enum MusicProtocol {
    package static let busName = "org.baton.Music1"
    package static let interface = BusInterface(path: "/org/baton/Music1", name: busName)
}

/// The system player, which is a separate process so that it outlives its caller (P29).
final class SystemMusicClient: MusicPlaying {
    /// An older player does not announce a seek, so a state that is read after this long is also asked for again.
    private static let maxStateAge = 1.0

    private let queue: EventQueue
    private let bus: Confined<BusConnection>
    private let observers = MusicObservers()
    private let known = Locked((state: MusicState(), time: 0.0, isAsking: false))

    /// Nil without a bus. It waits a moment for the state of a player that is already running.
    init?() {
        let queue = EventQueue()
        guard let connection = try? queue.sync({ try BusConnection(queue: queue) }) else { return nil }
        (self.queue, bus) = (queue, Confined(connection, to: queue))
        bus.sync { bus in
            bus.subscribe(to: "type='signal',sender='\(MusicProtocol.busName)',path='\(MusicProtocol.interface.path)'")
            bus.watchOwner(of: MusicProtocol.busName)
            bus.onMessage = { [weak self] in self?.handle($0) }
        }
        perform(.report)
    }

    var state: MusicState {
        let now = queue.now
        var (state, time, isStale) = known.update { known in
            let isStale = !known.isAsking && now - known.time > Self.maxStateAge
            if isStale { known.isAsking = true }
            return (known.state, known.time, isStale)
        }
        if isStale {
            bus.async { [self] bus in
                bus.limitingCalls(until: .now() + LinuxHost.timeout) { _ = send(.report, over: bus) }
                known.update { $0.isAsking = false }
            }
        }
        state.position += (now - time) * Double(state.rate)
        return state
    }

    func observe(_ observer: @escaping @Sendable (MusicState) -> Void) -> Cancellable { observers.add(observer) }

    func performLater(_ command: MusicCommand) { bus.async { self.send(command, over: $0) } }

    @discardableResult
    func perform(_ command: MusicCommand) -> MusicState {
        let (isDone, wasPlaying) = (Promise<Bool>(), known.value.state.rate > 0)
        bus.async { [self] bus in
            guard isDone.value == nil else { return }
            let isAnswered = send(command, over: bus)
            guard !isDone.fulfill(true) || !isAnswered, !wasPlaying else { return }
            // Music must not start long after the call that asked for it has given up.
            switch command {
            case .play, .setRate:
                bus.send(
                    MusicProtocol.busName, MusicProtocol.interface, "Perform",
                    [Wire.encode(Wire.MusicCommand.pause)])
            default: break
            }
        }
        isDone.wait(until: .now() + LinuxHost.timeout)
        if isDone.fulfill(false) { warn("the system music player does not answer") }
        return known.value.state
    }

    /// Returns whether the player answered.
    @discardableResult
    private func send(_ command: MusicCommand, over bus: BusConnection) -> Bool {
        // A status query does not start the player.
        if case .report = command, bus.owner(of: MusicProtocol.busName) == nil {
            if !bus.isPastDeadline { update(MusicState()) }
            return true
        }
        do {
            let reply = try bus.callBaton(
                ["music-player"], at: MusicProtocol.interface, "Perform", [Wire.encode(Wire.MusicCommand(command))])
            // Earlier signals would otherwise overwrite the answer.
            bus.drain()
            update(try Wire.decode(Wire.MusicState.self, from: reply).value)
            return true
        } catch {
            if !bus.isPastDeadline { warn("the system music player cannot be reached: \(error)") }
            return false
        }
    }

    private func handle(_ message: BusMessage) {
        if let change = message.ownerChange {
            if change.new.isEmpty { update(MusicState()) }
        } else if message.isSignal && message.isFor(MusicProtocol.interface) {
            do { update(try Wire.decode(Wire.MusicState.self, from: message).value) } catch {
                warn("a message from the system music player cannot be read: \(error)")
            }
        }
    }

    private func update(_ state: MusicState) {
        known.update { ($0.state, $0.time) = (state, queue.now) }
        observers.notify(state)
    }
}
