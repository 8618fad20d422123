import Foundation

/// One line of a file in `Tests/Recorded`.
package struct RecordedMessage {
    package static let folder = Places.repository.appending(path: "Tests/Recorded")

    package let client, kind, json: String

    package static func all(in name: String) throws -> [RecordedMessage] {
        try String(contentsOf: folder.appending(path: name), encoding: .utf8).split(separator: "\n").map {
            let parts = $0.split(separator: " ", maxSplits: 2).map(String.init)
            return RecordedMessage(client: parts[0], kind: parts[1], json: parts[2])
        }
    }
}
