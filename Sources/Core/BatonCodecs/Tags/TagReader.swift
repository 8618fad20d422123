import BatonSupport
import CFFmpeg
import CTagLib
import Foundation

extension Tags {
    private static let formats: [(offset: Int, magic: String, name: String)] = [
        (0, "ÿ", "mp3"), (4, "ftyp", "m4a"), (0, "fLaC", "flac"), (0, "RIFF", "wav"), (0, "FORM", "aiff"),
        (29, "vorbis", "ogg"), (28, "OpusHead", "opus"), (29, "FLAC", "oga"), (28, "Speex", "spx"), (0, "0&²u", "wma"),
        (0, "MAC ", "ape"), (0, "wvpk", "wv"), (0, "MP+", "mpc"), (0, "MPCK", "mpc"),
    ]

    /// Reads what it can. Damaged tags are no reason to refuse a file.
    package init(of source: any ByteSource) {
        self.init()
        guard let size = source.size, let head = try? source.bytes(at: 0, count: 12).latin1() else { return }
        // Left to tell formats apart itself, TagLib takes much else for MPEG audio.
        let start = source.mpegStart().bytes
        let format =
            Self.formats.first { start.latin1($0.offset, $0.magic.count) == $0.magic }?.name
            ?? (head.hasPrefix("ID3") ? "mp3" : nil)
        let reader = TagReader(source, hidesEnd: source.isRemote && (format == "mp3" || format == "flac"))
        let isComplete =
            format.map {
                baton_tags_read(
                    "a." + $0, size, { TagReader.from($0).read(at: $1, into: .init(start: $2, count: $3)) },
                    TagReader.sink,
                    Unmanaged.passUnretained(reader).toOpaque())
            } ?? false
        // FFmpeg reads the chapters of Vorbis comments, FLAC's cue sheet, and MP4's text track or Nero atom.
        let movie = format == "m4a" ? MP4Box(file: source)?.find("moov") : nil
        let hasChapters =
            format == "flac" || reader.tags.items.contains(where: \.isChapterComment)
            || movie?.find("udta", "chpl") != nil
            || movie?.children.contains { $0.find("tref", "chap") != nil } == true
        // It also finds tags where they do not belong. Plain files are spared the cost of loading it.
        let lacksTags = !isComplete || (reader.tags.items.isEmpty && !["mp3", "wav", "aiff", "m4a"].contains(format))
        if lacksTags || hasChapters, let demuxer = try? Demuxer(source) { reader.add(demuxer, withTags: lacksTags) }
        self = reader.tags
        decodeText()
        let ranks = items.map { $0.pictureType.map { $0 == Tag.frontCover ? 1 : $0 == 0 ? 2 : 3 } ?? 0 }
        items = (0...3).flatMap { rank in zip(items, ranks).filter { $1 == rank && !$0.isChapterComment }.map(\.0) }
        chapters.sort { $0.time.lowerBound < $1.time.lowerBound }
    }

    /// All of a file's fields decide their encoding together.
    private mutating func decodeText() {
        let legacy = (items.compactMap(\.text) + items.map(\.property) + chapters.compactMap(\.title)).compactMap(
            \.legacyBytes)
        let encoding = legacy.isEmpty ? nil : LegacyEncoding(ofTags: Array(legacy.joined(separator: [10])))
        func decoded(_ raw: String) -> String {
            let text = raw.legacyBytes.flatMap { encoding?.decode($0) } ?? raw
            let isPadded = text.first?.isWhitespace == true || text.last?.isWhitespace == true
            return isPadded ? text.trimmingCharacters(in: .whitespacesAndNewlines) : text
        }
        for (index, tag) in items.enumerated() {
            (items[index].property, items[index].value) = (
                decoded(tag.property), tag.text.map { .text(decoded($0)) } ?? tag.value
            )
        }
        items.removeAll { $0.text == "" }
        for index in chapters.indices {
            chapters[index].title = chapters[index].title.map(decoded).flatMap { $0 == "" ? nil : $0 }
        }
        self.encoding = encoding
    }
}

/// Gives TagLib a source's bytes, and collects what it and FFmpeg find.
final class TagReader {
    nonisolated(unsafe) static let sink:
        @convention(c) (
            UnsafeMutableRawPointer, baton_tag_family, baton_tag_kind, UnsafePointer<CChar>, UnsafePointer<CChar>,
            UnsafeRawPointer?, Int, Int, Int
        ) -> Void = { context, family, kind, key, property, start, size, first, last in
            let (reader, bytes) = (from(context), UnsafeRawBufferPointer(start: start, count: size))
            let value =
                kind == BATON_TAG_TEXT || kind == BATON_TAG_CHAPTER
                ? Tag.Value.text(String(decoding: bytes, as: UTF8.self)) : .data(Data(bytes))
            let tag = Tag(
                family: Tag.Family(rawValue: family.rawValue) ?? .other, key: String(cString: key),
                property: String(cString: property), value: value, pictureType: kind == BATON_TAG_PICTURE ? first : nil)
            if kind == BATON_TAG_FRAME {
                reader.attach(frame: tag)
            } else if kind == BATON_TAG_CHAPTER {
                reader.add(tag.text, from: Double(first) / 1000, to: Double(last) / 1000)
            } else {
                reader.add(tag, size: size)
            }
        }

    private(set) var tags = Tags()
    private let source: any ByteSource
    private let hiddenFrom: Int
    private var endOfLastFrame = 0
    private var budget = Limits.largestTagTotal

    /// - Parameter hidesEnd: Looking for ID3v1 would cost a large remote file another request.
    init(_ source: any ByteSource, hidesEnd: Bool = false) {
        (self.source, hiddenFrom) = (source, hidesEnd ? max(1 << 20, (source.size ?? 0) - 256) : .max)
    }

    fileprivate static func from(_ context: UnsafeMutableRawPointer) -> TagReader {
        Unmanaged.fromOpaque(context).takeUnretainedValue()
    }

    fileprivate func read(at offset: Int, into buffer: UnsafeMutableRawBufferPointer) -> Int {
        guard !buffer.isEmpty else { return offset < hiddenFrom ? max(0, min(budget, (source.size ?? 0) - offset)) : 0 }
        let bytes = (try? source.bytes(at: offset, count: buffer.count)) ?? []
        budget -= max(64, bytes.count)
        bytes.withUnsafeBytes(buffer.copyMemory)
        return bytes.count
    }

    private func add(_ tag: Tag, size: Int) {
        if tags.items.count < Limits.maxTags && (tag.text == nil || tags.items.last != tag)
            && (size <= Limits.largestTagValue || tag.key.isEmpty)
        {
            tags.items.append(tag)
        }
    }

    /// Text in an unknown encoding has to be written anew.
    private func attach(frame: Tag) {
        let own = tags.items.indices.reversed().prefix { tags.items[$0].key == frame.key && $0 >= endOfLastFrame }
        endOfLastFrame = tags.items.count
        guard own.allSatisfy({ (tags.items[$0].property + (tags.items[$0].text ?? "")).legacyBytes == nil }) else {
            return
        }
        for index in own { tags.items[index].frame = frame.data }
    }

    private func add(_ title: String?, from start: Double, to end: Double) {
        if tags.chapters.count < Limits.maxTags && 0 <= start && start <= end && end < 1e9 {
            tags.chapters.append(Chapter(title: title, time: start..<end))
        }
    }

    fileprivate func add(_ demuxer: Demuxer, withTags: Bool) {
        let (file, ffmpeg, known) = (demuxer.context.pointee, demuxer.ffmpeg, Set(tags.items.map(\.property)))
        for chapter in UnsafeBufferPointer(
            start: file.chapters, count: tags.chapters.isEmpty ? Int(file.nb_chapters) : 0)
        {
            guard let chapter = chapter?.pointee else { continue }
            let unit = Double(chapter.time_base.num) / Double(max(1, chapter.time_base.den))
            let title = ffmpeg.rawEntries(of: chapter.metadata).first { $0.key == "title" }
            add(
                title.map { String(legacy: $0.value) }, from: Double(chapter.start) * unit,
                to: Double(chapter.end) * unit)
        }
        guard withTags else { return }
        for (key, bytes) in ffmpeg.rawEntries(of: file.metadata)
            + ffmpeg.rawEntries(of: demuxer.stream.pointee.metadata)
        {
            let property = TagField.byProperty[key.uppercased()]?.properties[0] ?? key.uppercased()
            guard !known.contains(property) else { continue }
            add(
                Tag(family: .other, key: key, property: property, value: .text(String(legacy: bytes))),
                size: bytes.count)
        }
        for stream in UnsafeBufferPointer(start: file.streams, count: tags.artwork == nil ? Int(file.nb_streams) : 0) {
            guard let stream = stream?.pointee, let start = stream.attached_pic.data else { continue }
            let isBack = ffmpeg.rawEntries(of: stream.metadata).contains { $0.value.latin1().contains("back") }
            let image = Data(bytes: start, count: Int(stream.attached_pic.size))
            add(
                Tag(
                    family: .other, key: "picture", property: "", value: .data(image),
                    pictureType: isBack ? 4 : Tag.frontCover), size: image.count)
        }
    }
}

extension Tag {
    var isChapterComment: Bool {
        pictureType == nil && property.hasPrefix("CHAPTER") && property.dropFirst(7).first?.isNumber == true
    }
}

extension String {
    /// Bytes that are not UTF-8 are kept as TagLib's are, until their encoding is known.
    fileprivate init(legacy bytes: [UInt8]) {
        self =
            String(validating: bytes, as: UTF8.self)
            ?? String(decoding: bytes.map { UInt32($0) + ($0 < 128 ? 0 : BATON_TAG_LEGACY_BASE) }, as: UTF32.self)
    }

    fileprivate var legacyBytes: [UInt8]? {
        unicodeScalars.contains { $0.value & ~127 == BATON_TAG_LEGACY_BASE + 128 }
            ? unicodeScalars.map { UInt8(truncatingIfNeeded: $0.value) } : nil
    }
}
