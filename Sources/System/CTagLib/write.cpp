#include "CTagLib.h"

#include <taglib/attachedpictureframe.h>
#include <taglib/chapterframe.h>
#include <taglib/fileref.h>
#include <taglib/flacfile.h>
#include <taglib/id3v2tag.h>
#include <taglib/mp4file.h>
#include <taglib/tableofcontentsframe.h>
#include <taglib/tfilestream.h>
#include <taglib/textidentificationframe.h>
#include <taglib/tpropertymap.h>
#include <taglib/unknownframe.h>
#include <taglib/id3v2synchdata.h>
#include <taglib/xiphcomment.h>

#include <memory>
#include <vector>

using namespace TagLib;

namespace {

struct Tags {
    struct Item {
        baton_tag_family family;
        baton_tag_kind kind;
        String key, property;
        ByteVector bytes;
        long first, last;

        String text() const { return {bytes, String::UTF8}; }
        String format() const {
            return bytes.startsWith("\x89PNG") ? "png" : bytes.startsWith("GIF") ? "gif" : bytes.startsWith("BM") ? "bmp"
                 : bytes.startsWith("RIFF") ? "webp" : "jpeg";
        }
        template <class Picture> Picture *picture() const {
            auto picture = new Picture;
            picture->setType(typename Picture::Type(first)), picture->setDescription(property);
            picture->setMimeType("image/" + format());
            return picture;
        }
    };
    std::vector<Item> items;

    PropertyMap properties(PropertyMap all = {}) const {
        for (auto &item : items) if (item.kind == BATON_TAG_TEXT) all.insert(item.property, item.text());
        return all;
    }
    // The muxer's own comments, such as FLAC's channel mask, stay.
    template <class Owner> void write_comments(Owner *owner) const {
        owner->setProperties(properties(owner->properties()));
        for (auto &item : items) {
            if (item.kind != BATON_TAG_PICTURE) continue;
            auto picture = item.picture<FLAC::Picture>();
            picture->setData(item.bytes), owner->addPicture(picture);
        }
    }
    void write(MP4::Tag *tag) const {
        auto rest = tag->setProperties(properties());
        MP4::CoverArtList covers;
        for (auto &item : items) {
            bool is_atom = item.family == BATON_TAG_MP4 && item.key.size() == 4;
            String name = is_atom ? item.key : "----:com.apple.iTunes:" + (item.family == BATON_TAG_MP4 ? item.key : item.property);
            if (item.kind == BATON_TAG_PICTURE) {
                auto format = item.format();
                covers.append({format == "png" ? MP4::CoverArt::PNG : format == "jpeg" ? MP4::CoverArt::JPEG : MP4::CoverArt::Unknown, item.bytes});
            } else if (name == "stik" || name == "rtng") {
                tag->setItem(name, static_cast<unsigned char>(item.text().toInt()));
            } else if (item.kind == BATON_TAG_TEXT && rest.contains(item.property)) {
                tag->setItem(name, rest[item.property]);
            }
        }
        if (!covers.isEmpty()) tag->setItem("covr", covers);
    }
};

}  // namespace

void *baton_tags_new(void) { return new Tags; }

void baton_tags_add(void *tags, baton_tag_family family, baton_tag_kind kind, const char *key, const char *property,
                    const void *bytes, long size, long first, long last) {
    static_cast<Tags *>(tags)->items.push_back({family, kind, {key, String::UTF8}, {property, String::UTF8},
                                                ByteVector(static_cast<const char *>(bytes), size), first, last});
}

void baton_tags_render_id3(void *owned, baton_tag_sink *sink, void *context) {
    std::unique_ptr<Tags> tags(static_cast<Tags *>(owned));
    ID3v2::Tag tag;
    ByteVectorList chapters;
    auto properties = tags->properties();
    // TagLib would put several in a frame that no player shows.
    for (auto name : {"COMMENT", "LYRICS"}) if (properties.contains(name)) properties.replace(name, properties[name].toString("\n"));
    tag.setProperties(properties);
    for (auto &item : tags->items) {
        if (item.kind == BATON_TAG_PICTURE) {
            auto picture = item.picture<ID3v2::AttachedPictureFrame>();
            picture->setTextEncoding(String::UTF8), picture->setPicture(item.bytes), tag.addFrame(picture);
        } else if (item.kind == BATON_TAG_CHAPTER) {
            auto title = new ID3v2::TextIdentificationFrame("TIT2", String::UTF8);
            title->setText(item.text());
            chapters.append(String::number(chapters.size()).data(String::Latin1));
            tag.addFrame(new ID3v2::ChapterFrame(chapters.back(), item.first, item.last, ~0u, ~0u, ID3v2::FrameList().append(title)));
        } else if (item.kind == BATON_TAG_DATA && item.family == BATON_TAG_ID3) {
            auto header = item.key.data(String::Latin1) + ID3v2::SynchData::fromUInt(item.bytes.size()) + ByteVector(2, 0);
            tag.addFrame(new ID3v2::UnknownFrame(header + item.bytes));
        }
    }
    // A table of contents counts its entries in one byte.
    if (!chapters.isEmpty() && chapters.size() < 256) {
        auto contents = new ID3v2::TableOfContentsFrame("toc", chapters);
        contents->setIsTopLevel(true), contents->setIsOrdered(true), tag.addFrame(contents);
    }
    auto bytes = tag.isEmpty() ? ByteVector() : tag.render();
    sink(context, BATON_TAG_ID3, BATON_TAG_DATA, "", "", bytes.data(), bytes.size(), 0, 0);
}

bool baton_tags_save(void *owned, const char *path) {
    std::unique_ptr<Tags> tags(static_cast<Tags *>(owned));
    FileStream stream(path);
    FileRef file(&stream, false);
    if (file.isNull()) return false;
    if (auto flac = dynamic_cast<FLAC::File *>(file.file())) tags->write_comments(flac);
    if (auto comments = dynamic_cast<Ogg::XiphComment *>(file.tag())) tags->write_comments(comments);
    if (auto atoms = dynamic_cast<MP4::Tag *>(file.tag())) tags->write(atoms);
    return file.save();
}
