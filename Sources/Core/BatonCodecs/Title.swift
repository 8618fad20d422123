/// The title in a file's tags, if it has one.
package func title(of source: any ByteSource) -> String? {
    (try? Demuxer(source))?.tags.first { $0.key.lowercased() == "title" }?.value
}
