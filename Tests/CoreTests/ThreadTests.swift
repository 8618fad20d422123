import BatonSupport
import Foundation
import TestSupport
import Testing

struct ThreadTests {
    @Test func effectsAndReleasesFollowTheLockInOrder() {
        final class Owner: Sendable {
            let log: Locked<[String]>
            init(_ log: Locked<[String]>) { self.log = log }
            deinit { Control.withLock { log.update { $0.append("released") } } }
        }
        let log = Locked<[String]>([])
        Control.withLock {
            Control.release(Owner(log))
            Control.afterUnlock { Control.withLock { log.update { $0.append("effect") } } }
            log.update { $0.append("change") }
        }
        #expect(log.value == ["change", "effect", "released"])
    }

    @Test func aWorkerKeepsItsOrderWhileHundredsOfOthersAreStuck() throws {
        let (gate, stuck, log) = (Promise<Bool>(), Locked(0), Locked<[Int]>([]))
        defer { gate.fulfill(true) }
        for _ in 0..<300 {
            Worker().async {
                stuck.update { $0 += 1 }
                gate.wait(until: .now() + 120)
            }
        }
        try waitUntil("every worker to start", within: 60) { stuck.value == 300 }
        let worker = Worker()
        for number in 0..<100 { worker.async { worker.sync { log.update { $0.append(number) } } } }
        #expect(worker.sync { log.value } == Array(0..<100))
    }

    #if DEBUG
        @Test func aWaitUnderTheLockTraps() async {
            await #expect(processExitsWith: .failure) { _ = Control.withLock { Promise<Bool>().wait(until: .now()) } }
        }
    #endif
}
