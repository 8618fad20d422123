import BatonLinux
import BatonPolicy
import Foundation

/// A stream's owner, and its role in the table in L5, from its properties alone.
package struct StreamIdentity: Equatable {
    package let name: String
    /// As the program itself sees it, which in a sandbox is not as the daemon does.
    package let pid: pid_t?
    /// The name of its executable file.
    package let binary: String?
    package let role: Role
    package let isAlarm: Bool
    /// Those that the configuration can match (F7).
    package let names: [String]

    /// Nil for Baton's own streams, and for those that only carry others' sound.
    package init?(_ stream: ServerFacts.Stream, in facts: ServerFacts) {
        // PipeWire's native streams keep the process in their client's properties.
        let client = stream.client.flatMap { facts.clients[$0] } ?? [:]
        let properties = stream.properties.merging(client) { own, _ in own }
        let mediaRole = properties["media.role"]?.lowercased() ?? ""
        let isFilter =
            stream.client == nil || ["filter", "abstract", "dsp"].contains(mediaRole)
            || properties["node.link-group"] != nil || properties["node.virtual"] == "true"
        guard properties[PlaybackStream.ownershipProperty] == nil, !isFilter else { return nil }

        let names = ["application.name", "application.process.binary", "media.name"]
        name = names.compactMap { properties[$0] }.first { !$0.isEmpty } ?? "stream \(stream.index)"
        // PipeWire verifies the process id of a native client. For others it reports its own PulseAudio service.
        let verifiedPID = properties["client.api"] == "pipewire-pulse" ? nil : properties["pipewire.sec.pid"]
        pid = (verifiedPID ?? properties["application.process.id"]).flatMap { pid_t($0) }
        binary = properties["application.process.binary"]
        isAlarm = mediaRole == "alarm"
        let ids = ["application.id", "pipewire.access.portal.app_id"].map { properties[$0] }
        self.names = ([name, binary] + ids).compactMap { $0 }.filter { !$0.isEmpty }
        // Screen readers speak through speech-dispatcher, which sets no role. Its voices are programs named sd_*.
        let isSpeechDispatcher =
            name.hasPrefix("speech-dispatcher") || binary == "speech-dispatcher" || binary?.hasPrefix("sd_") == true
        role =
            switch mediaRole {
            case "phone", "communication": .call
            case "event", "notification", "a11y", "accessibility": .systemSound
            default: isSpeechDispatcher ? .systemSound : .stream
            }
    }
}
