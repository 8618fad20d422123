import Foundation

/// A JSON file in the state folder, which exists while there is something to undo.
package struct JournalFile {
    /// The file could not be read, or is from a later Baton, and has been kept under another name.
    package struct Damage: Error {
        package let keptAs: String
    }

    package let url: URL

    package init(name: String) { url = UserFolders.state.appending(path: name) }

    var exists: Bool { access(url.path, F_OK) == 0 }

    /// Nil if there is no file.
    package func read<Content: Decodable>(_: Content.Type, where isKnown: (Content) -> Bool) throws(Damage) -> Content?
    {
        guard exists else { return nil }
        if let content = try? JSONDecoder().decode(Content.self, from: Data(contentsOf: url)), isKnown(content) {
            return content
        }
        let spare = url.appendingPathExtension("damaged")
        rename(url.path, spare.path)
        throw Damage(keptAs: spare.path)
    }

    /// Nil removes the file.
    package func write(_ content: (some Encodable)?) throws {
        if let content { try url.replaceContent(with: JSONEncoder().encode(content)) } else { unlink(url.path) }
    }
}
