import Foundation
import TestSupport
import Testing

extension RealServers {
    struct Pipes {
        @Test(arguments: Rig.servers)
        func aRecordingCanBePipedIntoAPlayer(server: String) throws {
            let rig = try Rig(server)
            let ear = try rig.listen()
            try rig.start("paplay", "--device=microphone_feed", Fixtures.tone(660))
            let pipe = try rig.start("bash", "-o", "pipefail", "-c", "baton record --duration 2 - | baton play --mix -")
            try ear.waitFor([660: 1])
            #expect(try pipe.wait() == 0 && pipe.errors.isEmpty, "\(pipe.errors)")
        }

        @Test func aRecordingEndsWhenItsReaderDoes() throws {
            let rig = try Rig(Rig.servers[0])
            let pipe = try rig.start("sh", "-c", "baton record - | head -c 4")
            #expect(try pipe.wait(within: 20) == 0 && pipe.output == "RIFF")
        }
    }
}
