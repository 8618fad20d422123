import BatonSupport
import CFFmpeg
import Foundation

extension Tags {
    /// Reads what it can. Damaged tags are no reason to refuse a file.
    ///
    /// - Parameter encoding: For text that is not Unicode. Nil guesses.
    package init(of source: any ByteSource, encoding: LegacyEncoding? = nil) {
        self.init()
        let (raw, rawChapters) = Self.read(source)
        let values = raw.map(\.value) + rawChapters.compactMap(\.title)
        let encoding = encoding ?? .guess(values.compactMap(\.legacyBytes))
        items = raw.prefix(Limits.maxTags).compactMap { raw in
            guard
                let tag = raw.value.resolved(by: encoding).map({
                    Tag(raw.family, raw.key, $0, isAuxiliary: raw.isAuxiliary)
                })
            else { return nil }
            guard tag.field == .genre, let text = tag.text, raw.family != .other else { return tag }
            return Genre.name(for: text).map { Tag(raw.family, raw.key, .text($0)) }
        }
        chapters = rawChapters.filter { $0.start <= $0.end }.sorted { $0.start < $1.start }.map { chapter in
            let title = chapter.title?.resolved(by: encoding).flatMap { Tag(.other, "", $0).text }
            return Chapter(title: title, time: chapter.start..<chapter.end)
        }
    }

    private static func read(_ source: any ByteSource) -> ([RawTag], [RawChapter]) {
        guard let head = try? source.bytes(at: 0, count: 12), head.count == 12, source.size != nil else {
            return ([], [])
        }
        if head.latin1(4, 4) == "ftyp" {
            let movie = MP4Box(file: source)?.find("moov")
            // Chapters are a text track or a Nero atom, and FFmpeg reads both.
            let hasChapters =
                movie?.find("udta", "chpl") != nil
                || movie?.children.contains { $0.find("tref", "chap") != nil } == true
            return (movie.map(iTunesTags) ?? [], hasChapters ? (try? Demuxer(source))?.chapters ?? [] : [])
        }
        let chunks = Chunk.all(in: source, head: head)
        let id3 = ID3v2(source, at: chunks.first { $0.name == "id3 " }?.content.lowerBound ?? 0)
        var tags = id3?.tags ?? []
        let isMPEGAudio = id3.map { (try? source.bytes(at: $0.end, count: 4).latin1()) != "fLaC" } ?? (head[0] == 0xFF)
        let info = head.latin1(8, 4) == "WAVE" ? Chunk.infoTags(among: chunks, in: source) : nil
        let demuxer = isMPEGAudio || info != nil ? nil : try? Demuxer(source)
        // Each source supplies only the tags that earlier ones lack. A remote file's end would need another request.
        for fallback in [info ?? demuxer?.rawTags ?? [], source.isRemote ? [] : id3v1Tags(source)] {
            let known = Set(tags.compactMap(\.field))
            tags += fallback.filter { $0.field.map(known.contains) != true }
        }
        return (tags, id3?.chapters ?? demuxer?.chapters ?? [])
    }

    private static func id3v1Tags(_ source: any ByteSource) -> [RawTag] {
        guard let size = source.size, size > 128, let tag = try? source.bytes(at: size - 128, count: 128),
            tag.count == 128,
            tag.latin1(0, 3) == "TAG"
        else { return [] }
        let texts = [("TIT2", 3, 30), ("TPE1", 33, 30), ("TALB", 63, 30), ("TYER", 93, 4), ("COMM", 97, 30)].map {
            key, offset, length in
            RawTag(family: .id3, key: key, value: .legacy(Array(tag.field(offset, length).prefix { $0 != 0 })))
        }
        let numbers = [("TRCK", tag[126], tag[125] == 0 && tag[126] > 0), ("TCON", tag[127], tag[127] < 255)]
        return texts + numbers.filter(\.2).map { RawTag(family: .id3, key: $0.0, value: .ready(.text(String($0.1)))) }
    }

    private static func iTunesTags(in movie: MP4Box) -> [RawTag] {
        var budget = Limits.largestTagTotal
        let atoms = (movie.find("udta", "meta", "ilst") ?? movie.find("meta", "ilst")).map { Array($0.children) } ?? []
        return atoms.flatMap { atom in
            let key = atom.type == "----" ? atom.find("name")?.bytes(atMost: 256).latin1(4) ?? atom.type : atom.type
            return atom.children.compactMap { box -> RawTag? in
                guard box.type == "data", box.content.count <= min(Limits.largestTagValue, budget) else { return nil }
                budget -= box.content.count + 1024
                return RawTag(
                    family: .iTunes, key: key, value: iTunesValue(box.bytes(atMost: Limits.largestTagValue), key: key))
            }
        }
    }

    private static func iTunesValue(_ box: [UInt8], key: String) -> RawTag.Value {
        let (type, content) = (box.bigEndian(1, 3), Array(box.dropFirst(8)))
        switch (key, type) {
        case ("trkn", _), ("disk", _):
            let (number, total) = (content.bigEndian(2, 2), content.bigEndian(4, 2))
            return .ready(.text(total > 0 ? "\(number)/\(total)" : "\(number)"))
        case ("gnre", 0), ("gnre", 21): return .ready(.text(String(content.bigEndian(0, 2) - 1)))
        case ("covr", _): return .ready(.data(Data(content)))
        case (_, 1): return RawTag.Value(claimingUTF8: content)
        case (_, 21), (_, 22), ("cpil", _), ("pcst", _), ("stik", _):
            return .ready(.text(String(content.bigEndian(0, 8))))
        default: return .ready(.data(Data(content)))
        }
    }
}

extension RawTag {
    fileprivate var field: TagField? {
        value.resolved(by: .guess([], environment: [:])).flatMap {
            Tag(family, key, $0, isAuxiliary: isAuxiliary).field
        }
    }
}

extension RawTag.Value {
    init(claimingUTF8 bytes: [UInt8]) {
        self = String(validating: bytes, as: UTF8.self).map { .ready(.text($0)) } ?? .legacy(bytes)
    }
}

extension Demuxer {
    fileprivate var rawTags: [RawTag] {
        let texts = (ffmpeg.rawEntries(of: context.pointee.metadata) + ffmpeg.rawEntries(of: stream.pointee.metadata))
            .map {
                RawTag(family: .other, key: $0.key, value: .init(claimingUTF8: $0.value))
            }
        let pictures = (0..<Int(context.pointee.nb_streams)).compactMap { index -> RawTag? in
            guard let picture = context.pointee.streams[index]?.pointee.attached_pic, let start = picture.data,
                picture.size <= Limits.largestTagValue
            else { return nil }
            return RawTag(
                family: .other, key: "picture", value: .ready(.data(Data(bytes: start, count: Int(picture.size)))))
        }
        return texts + pictures
    }

    fileprivate var chapters: [RawChapter] {
        (0..<min(Int(context.pointee.nb_chapters), Limits.maxTags)).compactMap {
            context.pointee.chapters[$0]?.pointee
        }
        .map { chapter in
            let unit = Double(chapter.time_base.num) / Double(max(1, chapter.time_base.den))
            let title = ffmpeg.rawEntries(of: chapter.metadata).first { $0.key == "title" }
            return RawChapter(
                title: title.map { .init(claimingUTF8: $0.value) }, start: Double(chapter.start) * unit,
                end: Double(chapter.end) * unit)
        }
    }
}
