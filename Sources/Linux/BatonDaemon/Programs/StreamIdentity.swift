import BatonPolicy
import BatonPulse
import Foundation

/// Whose a stream is, and what the table in L5 makes of it by its properties alone.
package struct StreamIdentity: Equatable {
    package let name: String
    package let pid: pid_t?
    package let role: Role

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
        pid = properties["application.process.id"].flatMap { pid_t($0) }
        role =
            switch mediaRole {
            case "phone", "communication": .call
            case "event", "notification", "a11y", "accessibility": .systemSound
            default: .stream
            }
    }
}
