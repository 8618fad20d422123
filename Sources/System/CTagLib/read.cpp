#include "CTagLib.h"

#include <taglib/aifffile.h>
#include <taglib/apefile.h>
#include <taglib/apetag.h>
#include <taglib/asffile.h>
#include <taglib/attachedpictureframe.h>
#include <taglib/chapterframe.h>
#include <taglib/fileref.h>
#include <taglib/flacfile.h>
#include <taglib/id3v1tag.h>
#include <taglib/mp4file.h>
#include <taglib/mpcfile.h>
#include <taglib/mpegfile.h>
#include <taglib/oggfile.h>
#include <taglib/tdebuglistener.h>
#include <taglib/textidentificationframe.h>
#include <taglib/tpropertymap.h>
#include <taglib/wavfile.h>
#include <taglib/wavpackfile.h>
#include <taglib/xiphcomment.h>

#include <set>

using namespace TagLib;

namespace {

#if TAGLIB_MAJOR_VERSION < 2
using offset_t = unsigned long;
#endif

struct Stream : IOStream {
    const char *path;
    long size, offset = 0;
    baton_tag_source *source;
    void *context;

    Stream(const char *path, long size, baton_tag_source *source, void *context)
        : path(path), size(size), source(source), context(context) {}
    ByteVector readBlock(size_t wanted) override {
        // Asking for nothing tells how much may still be read.
        ByteVector bytes;
        bytes.resize(std::min<size_t>(wanted, source(context, offset, this, 0)));
        bytes.resize(bytes.isEmpty() ? 0 : source(context, offset, bytes.data(), bytes.size()));
        offset += bytes.size();
        return bytes;
    }
    void seek(long to, Position from) override { offset = std::max(0L, to + (from == End ? size : from == Current ? offset : 0)); }
    FileName name() const override { return path; }
    long tell() const override { return offset; }
    long length() override { return size; }
    bool isOpen() const override { return true; }
    bool readOnly() const override { return true; }
    void writeBlock(const ByteVector &) override {}
    void insert(const ByteVector &, offset_t, size_t) override {}
    void removeBlock(offset_t, size_t) override {}
    void truncate(long) override {}
};

// The handlers are global, and the app may use TagLib itself.
thread_local bool is_reading;

template <class Handler> struct KeepingBytes : Handler {
    String parse(const ByteVector &bytes) const override {
        if (!is_reading) return Handler::parse(bytes);
        std::wstring text;
        for (unsigned char byte : bytes) text += byte < 128 ? byte : BATON_TAG_LEGACY_BASE + byte;
        return text.c_str();
    }
};

struct Quiet : DebugListener {
    void printMessage(const String &) override {}
};

struct Chunks : RIFF::File {
    static bool has(RIFF::File *file, const char *name) {
        for (unsigned index = 0; index < (file->*&Chunks::chunkCount)(); index++) {
            if ((file->*&Chunks::chunkName)(index) == name) return true;
        }
        return false;
    }
};

struct Reader {
    baton_tag_sink *sink;
    void *context;
    baton_tag_family family = BATON_TAG_OTHER;
    // A file may have several tags, and a later one gives only what the earlier ones lack.
    std::set<String> earlier = {}, seen = {};

    bool begin(const void *tag, baton_tag_family next) {
        earlier = seen, family = next;
        return tag;
    }
    void add(baton_tag_kind kind, const String &key, const String &property, const ByteVector &bytes, long first = 0, long last = 0) {
        if (bytes.isEmpty() ? kind != BATON_TAG_CHAPTER : kind == BATON_TAG_TEXT && earlier.count(property)) return;
        if (kind == BATON_TAG_TEXT) seen.insert(property);
        sink(context, family, kind, key.to8Bit(true).c_str(), property.to8Bit(true).c_str(), bytes.data(), bytes.size(), first, last);
    }
    void add(const String &key, const String &property, const StringList &values) {
        for (auto &value : values) add(BATON_TAG_TEXT, key, property, value.data(String::UTF8));
    }
    bool add(const PropertyMap &properties, const String &key = "") {
        for (auto &[property, values] : properties) add(key.isEmpty() ? property : key, property, values);
        return !properties.isEmpty();
    }
    void add(const List<FLAC::Picture *> &pictures) {
        for (auto picture : pictures) add(BATON_TAG_PICTURE, "picture", picture->description(), picture->data(), picture->type());
    }

    void read(ID3v2::Tag *tag) {
        if (!begin(tag, BATON_TAG_ID3)) return;
        for (auto frame : tag->frameList()) {
            String key = frame->frameID() == "TDRC" && tag->header()->majorVersion() < 4 ? "TYER" : frame->frameID();
            ID3v2::Tag alone;
            alone.addFrame(frame);
            auto properties = alone.properties();
            alone.removeFrame(frame, false);
            if (auto picture = dynamic_cast<ID3v2::AttachedPictureFrame *>(frame)) {
                add(BATON_TAG_PICTURE, key, picture->description(), picture->picture(), picture->type());
            } else if (auto chapter = dynamic_cast<ID3v2::ChapterFrame *>(frame)) {
                auto titles = chapter->embeddedFrameList("TIT2");
                auto title = titles.isEmpty() ? String() : titles[0]->toString();
                add(BATON_TAG_CHAPTER, key, "", title.data(String::UTF8), chapter->startTime(), chapter->endTime());
            } else if (key == "PCST") {
                add(key, "PODCAST", String("1"));
            } else if (key != "CTOC" && !add(properties, key)) {
                auto text = dynamic_cast<ID3v2::TextIdentificationFrame *>(frame);
                auto values = text ? text->fieldList() : StringList();
                // TagLib knows the roles of a list of people only in upper case.
                for (unsigned at = 1; key == "TIPL" && at < values.size(); at += 2) add(key, values[at - 1].upper(), values[at]);
                if (key != "TIPL") text ? add(key, key, values) : add(BATON_TAG_DATA, key, key, frame->render().mid(10));
            }
            if (key == "COMM" || key == "USLT" || key == "TXXX" || key == "TIPL" || key == "TMCL") {
                add(BATON_TAG_FRAME, key, "", frame->render().mid(10));
            }
        }
    }
    void read(ID3v1::Tag *old) {
        ID3v2::Tag tag;
        if (old) tag.setProperties(old->properties()), read(&tag);
    }
    void read(MP4::Tag *tag) {
        if (!begin(tag, BATON_TAG_MP4)) return;
        for (auto &[name, item] : tag->itemMap()) {
            String key = name.substr(name.rfind(":") + 1);
            MP4::Tag alone;
            alone.setItem(name, item);
            for (auto &cover : item.toCoverArtList()) add(BATON_TAG_PICTURE, key, "", cover.data(), 3);
            if (key == "covr" || add(alone.properties(), key)) continue;
            add(key, key.upper(), key == "stik" || key == "rtng" ? String::number(item.toByte()) : item.toStringList());
            for (auto &bytes : item.toByteVectorList()) add(BATON_TAG_DATA, key, key, bytes);
        }
    }
    void read(APE::Tag *tag) {
        if (!begin(tag, BATON_TAG_OTHER)) return;
        add(tag->properties());
        for (auto &[key, item] : tag->itemListMap()) {
            if (item.type() != APE::Item::Binary) continue;
            // A cover's file name comes before it.
            auto bytes = item.binaryData();
            int type = key == "COVER ART (FRONT)" ? 3 : key == "COVER ART (BACK)" ? 4 : 0;
            if (key.startsWith("COVER ART")) add(BATON_TAG_PICTURE, "picture", "", bytes.mid(bytes.find('\0') + 1), type);
            else add(BATON_TAG_DATA, key, key, bytes);
        }
    }
    void read(ASF::Tag *tag) {
        auto properties = tag->properties();
        add(properties);
        for (auto &key : properties.unsupportedData()) {
            for (auto &attribute : tag->attribute(key)) {
                auto picture = attribute.toPicture();
                if (picture.isValid()) add(BATON_TAG_PICTURE, "picture", picture.description(), picture.picture(), picture.type());
                else add(key, key.upper(), attribute.toString());
            }
        }
    }
    void read(Ogg::XiphComment *tag) {
        if (begin(tag, BATON_TAG_OTHER)) add(tag->properties()), add(tag->pictureList());
    }
    void read(RIFF::Info::Tag *tag) {
        if (!begin(tag, BATON_TAG_OTHER)) return;
        // TagLib 1 has no properties for these.
        for (auto [id, property] : {std::pair("IPRT", "TRACKNUMBER"), {"ITRK", "TRACKNUMBER"}, {"ICRD", "DATE"},
                                    {"ICOP", "COPYRIGHT"}, {"ISFT", "ENCODING"}, {"ILNG", "LANGUAGE"}, {"ITCH", "ENCODEDBY"}}) {
            add(property, property, tag->fieldText(id));
        }
        begin(tag, family), add(tag->properties());
    }

    bool read(File *file) {
        if (auto f = dynamic_cast<MPEG::File *>(file)) read(f->ID3v2Tag()), read(f->APETag()), read(f->ID3v1Tag());
        else if (auto f = dynamic_cast<FLAC::File *>(file)) read(f->xiphComment()), add(f->pictureList()), read(f->ID3v2Tag()), read(f->ID3v1Tag());
        else if (auto f = dynamic_cast<Ogg::File *>(file)) read(dynamic_cast<Ogg::XiphComment *>(f->tag()));
        else if (auto f = dynamic_cast<MP4::File *>(file)) read(f->tag());
        else if (auto f = dynamic_cast<ASF::File *>(file)) read(f->tag());
        else if (auto f = dynamic_cast<APE::File *>(file)) read(f->APETag()), read(f->ID3v1Tag());
        else if (auto f = dynamic_cast<MPC::File *>(file)) read(f->APETag()), read(f->ID3v1Tag());
        else if (auto f = dynamic_cast<WavPack::File *>(file)) read(f->APETag()), read(f->ID3v1Tag());
        else if (auto f = dynamic_cast<RIFF::AIFF::File *>(file)) {
            return read(f->tag()), !Chunks::has(f, "NAME") && !Chunks::has(f, "AUTH") && !Chunks::has(f, "ANNO");
        } else if (auto f = dynamic_cast<RIFF::WAV::File *>(file)) {
            read(f->ID3v2Tag()), read(f->InfoTag());
            // These are reported so that a conversion can say that it drops them.
            for (auto name : {"smpl", "iXML", "axml", "cart", "acid"}) if (Chunks::has(f, name)) add(BATON_TAG_DATA, name, name, name);
            return !Chunks::has(f, "bext") && !Chunks::has(f, "cue ");
        } else return false;
        return true;
    }
};

}  // namespace

bool baton_tags_read(const char *name, long size, baton_tag_source *source, baton_tag_sink *sink, void *context) {
    [[maybe_unused]] static bool is_ready = [] {
        ID3v1::Tag::setStringHandler(new KeepingBytes<ID3v1::StringHandler>);
        ID3v2::Tag::setLatin1StringHandler(new KeepingBytes<ID3v2::Latin1StringHandler>);
        RIFF::Info::Tag::setStringHandler(new KeepingBytes<RIFF::Info::StringHandler>);
        setDebugListener(new Quiet);
        // TagLib 1 fills this table on first use, with no lock.
        ID3v2::TextIdentificationFrame::involvedPeopleMap();
        return true;
    }();
    Stream stream(name, size, source, context);
    is_reading = true;
    FileRef file(&stream, false);
    bool is_complete = !file.isNull() && Reader{sink, context}.read(file.file());
    is_reading = false;
    return is_complete;
}
