import AVFoundation
import BatonCodecs
import BatonLinux
import BatonPolicy
import BatonRuntime

extension Command {
    private static let alert = Option("--alert", help: "Play it as an alert, which on a phone also vibrates")

    static let sound = Command(
        name: "sound", operands: "FILE", operandCount: 1...1, summary: "Play a system sound",
        details: "It lasts 30 s at most, disturbs no other program, and obeys the silent switch.", options: [alert],
        example: "baton sound ding.wav"
    ) { arguments in
        let path = arguments.operands[0]
        let context = AppContext(host: LinuxHost(name: "baton sound", waitsForDaemon: true))
        AppContext.installed.update { $0 = context }
        var id: SystemSoundID = 0
        if AudioServicesCreateSystemSoundID(URL(fileURLWithPath: path) as CFURL, &id) != noErr {
            _ = try about(path) { try openDecoder(for: FileBytes(path: path)) }
            throw Failure("\(path): a system sound may last 30 s at most; use baton play")
        }
        guard !AVAudioSession.sharedInstance().currentRoute.outputs.isEmpty else {
            throw Failure(Policy.noSoundServer.reason)
        }
        let play =
            arguments.has(alert)
            ? AudioServicesPlayAlertSoundWithCompletion : AudioServicesPlaySystemSoundWithCompletion
        await withCheckedContinuation { continuation in play(id) { continuation.resume() } }
    }
}
