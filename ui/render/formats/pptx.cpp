// The package of a deck: its parts, their content types and their relationships (ECMA-376 part 1, clause 13).
#include "render/formats/pptx.h"

#include "base/tr.h"
#include "render/formats/pptx_slides.h"
#include "tables/archive.h"

#include <QFile>

namespace arcwise {
namespace {

constexpr const char* kPackageSchemas = "http://schemas.openxmlformats.org/package/2006/";
constexpr const char* kContentTypePrefix = "application/vnd.openxmlformats-";

struct Relationship {
    /// The last word of an Office relationship's type, or a whole URI.
    QString type;
    /// Relative to the part's folder.
    QString target;
};

/// A part's relationships are numbered in the order in which they are listed.
QString relationshipId(qsizetype index) {
    return "rId" + QString::number(index + 1);
}

class DeckPackage {
public:
    DeckPackage() : m_types("Types", {{"xmlns", QString(kPackageSchemas) + "content-types"}}) {
        const QString relationships = QString(kContentTypePrefix) + "package.relationships+xml";
        for (const auto& [extension, type] : {std::pair<QString, QString>{"rels", relationships},
                                              {"xml", "application/xml"},
                                              {"png", "image/png"},
                                              {"svg", "image/svg+xml"}})
            m_types.add("Default", {{"Extension", extension}, {"ContentType", type}});
    }

    /// `type` is the middle of the content type. With none, the extension gives it.
    void add(const QString& path, const QByteArray& bytes, const QString& type = {}) {
        m_files.push_back({path, bytes});
        if (!type.isEmpty())
            m_types.add("Override", {{"PartName", u'/' + path}, {"ContentType", kContentTypePrefix + type + "+xml"}});
    }

    void addPresentationPart(const QString& name, const char* kind, const QByteArray& bytes,
                             const QList<Relationship>& relationships) {
        add("ppt/" + name, bytes, QString("officedocument.presentationml.") + kind);
        if (!relationships.isEmpty())
            relate("ppt/" + name, relationships);
    }

    /// An empty path stands for the package itself.
    void relate(const QString& path, const QList<Relationship>& relationships) {
        XmlPart xml("Relationships", {{"xmlns", QString(kPackageSchemas) + "relationships"}});
        for (qsizetype i = 0; i < relationships.size(); ++i) {
            const auto& [type, target] = relationships[i];
            const QString uri = type.contains(u':') ? type : QString(kOfficeRelationships) + u'/' + type;
            xml.add("Relationship", {{"Id", relationshipId(i)}, {"Type", uri}, {"Target", target}});
        }
        add(QString(path).insert(path.lastIndexOf(u'/') + 1, "_rels/") + ".rels", xml.finish());
    }

    Expected<QByteArray> finish() {
        m_files.insert(m_files.begin(), {"[Content_Types].xml", m_types.finish()});
        return packArchive(m_files);
    }

private:
    XmlPart m_types;
    std::vector<FileContent> m_files;
};

QByteArray deckResource(const QString& name) {
    QFile file(":/deck/" + name + ".xml");
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void addMasters(DeckPackage& package) {
    // Each master needs a theme part of its own.
    for (const char* name : {"ppt/theme/theme1.xml", "ppt/theme/theme2.xml"})
        package.add(name, deckResource("theme"), "officedocument.theme");
    package.addPresentationPart("slideMasters/slideMaster1.xml", "slideMaster", deckResource("master"),
                                {{"slideLayout", "../slideLayouts/slideLayout1.xml"},
                                 {"slideLayout", "../slideLayouts/slideLayout2.xml"},
                                 {"theme", "../theme/theme1.xml"}});
    for (const auto& [name, resource] : {std::pair{"slideLayouts/slideLayout1.xml", "text_layout"},
                                         {"slideLayouts/slideLayout2.xml", "figure_layout"}})
        package.addPresentationPart(name, "slideLayout", deckResource(resource),
                                    {{"slideMaster", "../slideMasters/slideMaster1.xml"}});
    package.addPresentationPart("notesMasters/notesMaster1.xml", "notesMaster", deckResource("notes_master"),
                                {{"theme", "../theme/theme2.xml"}});
}

Failure addDeckSlide(DeckPackage& package, const DeckSlide& slide, int number) {
    const auto numbered = [number](const char* name) { return QString(name).arg(number); };
    QList<Relationship> relationships{
        {"slideLayout", QString("../slideLayouts/slideLayout%1.xml").arg(slide.body.empty() ? 2 : 1)}};
    for (const char* format : {"png", "svg"}) {
        const Expected<QByteArray> bytes =
            exportFormat(format)->encode({{slide.figure.paint}, slide.figure.options, {}});
        if (!bytes)
            return bytes.problem();
        const QString name = numbered("media/image%1.") + format;
        package.add("ppt/" + name, *bytes);
        relationships << Relationship{"image", "../" + name};
    }
    const QString name = numbered("slides/slide%1.xml");
    if (!slide.notes.isEmpty()) {
        const QString notes = numbered("notesSlides/notesSlide%1.xml");
        package.addPresentationPart(notes, "notesSlide", notesXml(slide.notes),
                                    {{"notesMaster", "../notesMasters/notesMaster1.xml"}, {"slide", "../" + name}});
        relationships << Relationship{"notesSlide", "../" + notes};
    }
    package.addPresentationPart(name, "slide", slideXml(slide, relationshipId(1), relationshipId(2)), relationships);
    return {};
}

void addPresentation(DeckPackage& package, int slides) {
    QList<Relationship> relationships{{"slideMaster", "slideMasters/slideMaster1.xml"},
                                      {"notesMaster", "notesMasters/notesMaster1.xml"},
                                      {"theme", "theme/theme1.xml"},
                                      {"presProps", "presProps.xml"}};
    XmlPart xml = presentationPart("p:presentation");
    // The ids of masters and layouts start at 2³¹, and those of slides at 256.
    xml.add("p:sldMasterIdLst/p:sldMasterId", {{"id", "2147483648"}, {"r:id", relationshipId(0)}});
    xml.add("p:notesMasterIdLst/p:notesMasterId", {{"r:id", relationshipId(1)}}).open("p:sldIdLst");
    for (int i = 0; i < slides; ++i) {
        xml.add("p:sldId", {{"id", QString::number(256 + i)}, {"r:id", relationshipId(relationships.size())}});
        relationships << Relationship{"slide", QString("slides/slide%1.xml").arg(i + 1)};
    }
    xml.close().add("p:sldSz", {{"cx", emusIn(kDeckSlideSize.width())}, {"cy", emusIn(kDeckSlideSize.height())}});
    xml.add("p:notesSz", {{"cx", emusIn(540)}, {"cy", emusIn(720)}});
    package.addPresentationPart("presentation.xml", "presentation.main", xml.finish(), relationships);
    package.addPresentationPart("presProps.xml", "presProps", presentationPart("p:presentationPr").finish(), {});
}

void addProperties(DeckPackage& package, const QString& title) {
    XmlPart xml("cp:coreProperties", {{"xmlns:cp", QString(kPackageSchemas) + "metadata/core-properties"},
                                      {"xmlns:dc", "http://purl.org/dc/elements/1.1/"}});
    package.add("docProps/core.xml", xml.addText("dc:title", title).finish(), "package.core-properties");
    package.relate({}, {{"officeDocument", "ppt/presentation.xml"},
                        {QString(kPackageSchemas) + "relationships/metadata/core-properties", "docProps/core.xml"}});
}

} // namespace

Expected<QByteArray> encodeDeck(const Lesson& lesson, const DeckOptions& options, const Progress& progress) {
    DeckPackage package;
    addProperties(package, lesson.title);
    addMasters(package);
    int count = 0;
    for (qsizetype i = 0; i < lesson.slides.size(); ++i) {
        if (progress && !progress(static_cast<double>(i) / static_cast<double>(lesson.slides.size())))
            return unmet(PageTr::tr("The export was cancelled."));
        const Expected<std::vector<DeckSlide>> slides = deckSlides(lesson, i, options);
        if (!slides)
            return slides.problem();
        for (const DeckSlide& slide : *slides)
            if (const Failure failure = addDeckSlide(package, slide, ++count))
                return *failure;
    }
    addPresentation(package, count);
    return package.finish();
}

} // namespace arcwise
