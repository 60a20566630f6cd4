#include "lesson/diagram/annotations.h"

#include "lesson/diagram/annotation_marks.h"
#include "lesson/features/support.h"
#include "lesson/slide/style_json.h"

#include <QJsonArray>

namespace arcwise {
namespace {

constexpr Interval kOffsets{-100, 100};

Vec3 readOffset(const JsonCursor& json) {
    json.keys({"x", "y"});
    return {json["x"].number(kOffsets), json["y"].number(kOffsets)};
}

QJsonObject offsetJson(Vec3 offset) {
    return {{"x", offset.x}, {"y", offset.y}};
}

MotionPlace readPlace(const JsonCursor& json, const Model& model) {
    json.keys({"share", "highest", "channel", "value"});
    if (json["highest"].flag())
        return {MotionPlace::Kind::Highest};
    if (json["channel"])
        return {MotionPlace::Kind::Where, json["value"].number(), json["channel"].name(idsOf(model.channels))};
    return {MotionPlace::Kind::Share, json["share"] ? json["share"].number(kPlaceShares) : 0};
}

QJsonObject placeJson(const MotionPlace& place) {
    if (place.kind == MotionPlace::Kind::Highest)
        return {{"highest", true}};
    if (place.kind == MotionPlace::Kind::Where)
        return {{"channel", place.channel}, {"value", place.value}};
    return {{"share", place.value}};
}

std::optional<LabelStyle> readLabelStyle(const JsonCursor& json) {
    return json ? std::optional(static_cast<LabelStyle>(json.choice(labelStyleNames()))) : std::nullopt;
}

Annotation readAnnotation(const JsonCursor& json, const Slide& slide, const Annotations& earlier) {
    json.keys({"kind", "label", "text", "at", "offset", "tip", "velocity", "components", "label_shifts"});
    Annotation item = newAnnotation(static_cast<Annotation::Kind>(json["kind"].choice(annotationNames())), earlier);
    if (item.describesLaunch())
        requireLaunch(json, slide);
    if (item.describesLaunch() && earlier.find(item.kind) >= 0)
        json["kind"].fail(Tr::tr("a diagram can have only one item of this kind."));
    item.label = readLabelStyle(json["label"]).value_or(item.label);
    if (json["text"])
        item.text = readTitle(json["text"]);
    if (json["at"])
        item.place = readPlace(json["at"], slide.model());
    for (const auto& [key, part] : {std::pair{"offset", &item.offset}, {"tip", &item.tip}})
        if (json[key])
            *part = readOffset(json[key]);
    for (const QString& vector : json["label_shifts"].keys({"v", "x", "y"}))
        item.labelShifts[vector] = readOffset(json["label_shifts"][vector]);
    item.velocity = readLabelStyle(json["velocity"]);
    item.components = readLabelStyle(json["components"]);
    return item;
}

QJsonObject annotationJson(const Annotation& item) {
    QJsonObject json{{"kind", annotationNames()[static_cast<int>(item.kind)]},
                     {"text", item.text},
                     {"offset", offsetJson(item.offset)}};
    if (!item.describesLaunch())
        json["at"] = placeJson(item.place);
    if (item.kind == Annotation::Kind::Arrow)
        json["tip"] = offsetJson(item.tip);
    QJsonObject shifts;
    for (const auto& [vector, shift] : item.labelShifts.asKeyValueRange())
        shifts[vector] = offsetJson(shift);
    if (!shifts.isEmpty())
        json["label_shifts"] = shifts;
    for (const auto& [key, style] :
         {std::pair{"label", std::optional(item.label)}, {"velocity", item.velocity}, {"components", item.components}})
        if (style)
            json[key] = labelStyleNames()[static_cast<int>(*style)];
    return json;
}

class AnnotationsFeature : public KeyedFeature<Annotations> {
public:
    QString name() const override { return Tr::tr("the diagram"); }
    InHomework inHomework(const Slide& /*slide*/) const override { return InHomework::Shown; }
    bool affectsSolving() const override { return false; }
    QString key() const override { return "diagram"; }

    /// Items are removed one by one, so removing the last needs no notice.
    QStringList losses(const Slide& before, const Slide& after) const override {
        return before.scenario.model == after.scenario.model ? QStringList{} : Feature::losses(before, after);
    }

    QList<QString*> texts(Slide& slide) const override {
        QList<QString*> all;
        for (Annotation& item : slide.part<Annotations>()->items)
            all << &item.text;
        return all;
    }

    bool suitsOtherNumbers(const Slide& slide, const Run& own, const Run& other) const override {
        return std::ranges::all_of(slide.part<Annotations>()->items, [&](const Annotation& item) {
            return stateAt(item.place, other) || !stateAt(item.place, own);
        });
    }

    bool changesFraming(const Slide& before, const Slide& after) const override {
        const auto isSchematic = [](const Slide& slide) {
            return slide.part<Annotations>() && slide.part<Annotations>()->notToScale;
        };
        return isSchematic(before) != isSchematic(after);
    }

    bool drag(Slide& slide, const QString& handle, Vec3 point) const override {
        return isOn(slide) && dragAnnotation(slide, handle, point);
    }

    Annotations fromJson(const JsonCursor& json, const Slide& slide) const override {
        json.keys({"items", "hide_automatic_labels", "not_to_scale", "whole_path"});
        if (slide.model().spatial)
            json.fail(Tr::tr("a diagram needs a 2D model."));
        Annotations annotations{
            {}, json["hide_automatic_labels"].flag(), json["not_to_scale"].flag(), json["whole_path"].flag()};
        for (const JsonCursor& item : json["items"].items(kMostAnnotations))
            annotations.items << readAnnotation(item, slide, annotations);
        return annotations;
    }

    QJsonObject toJson(const Annotations& annotations) const override {
        QJsonArray items;
        for (const Annotation& item : annotations.items)
            items << annotationJson(item);
        return {{"items", items},
                {"hide_automatic_labels", annotations.hidesAutomaticLabels},
                {"not_to_scale", annotations.notToScale},
                {"whole_path", annotations.wholePath}};
    }

    void showPart(const Annotations& annotations, const Showing& showing, Contribution& out) const override {
        out.diagram = [&annotations, &slide = showing.slide, &solved = showing.solved,
                       &format = showing.format](const Labeller& labeller) {
            const DiagramLayout layout(slide, solved.traces[0].trace,
                                       annotations.notToScale && !labeller.motionRevealed, labeller.pathHidden);
            return drawAnnotations(annotations, layout, labeller, format);
        };
    }
};

const bool annotationsAdded = addFeature<AnnotationsFeature>(195);

/// H, R and O already stand for the height, the range and the origin, and I looks like 1.
QString nextLetter(const Annotations& existing) {
    for (const QChar letter : QStringView(u"ABCDEFGJKLMNPQSTUVWXYZ"))
        if (std::ranges::count(existing.items, QString(letter), &Annotation::text) == 0)
            return letter;
    return "P";
}

/// The launch, the highest point and the landing, and then places between them.
MotionPlace nextPlace(const Annotations& existing) {
    using enum MotionPlace::Kind;
    for (const MotionPlace& place :
         {MotionPlace{Share, 0}, {Highest}, {Share, 1}, {Share, 0.25}, {Share, 0.75}, {Share, 0.125}, {Share, 0.875}})
        if (std::ranges::none_of(existing.items, [&](const Annotation& item) {
                return item.kind == Annotation::Kind::Point && item.place == place;
            }))
            return place;
    return {Share, 0.375};
}

} // namespace

Annotation newAnnotation(Annotation::Kind kind, const Annotations& existing) {
    using enum Annotation::Kind;
    const double stagger = 0.05 * static_cast<double>(std::ranges::count(existing.items, kind, &Annotation::kind) % 4);
    switch (kind) {
    case Angle:
        return {.kind = kind, .label = LabelStyle::Both, .offset = {0.1}};
    case Velocity:
    case LaunchHeight:
    case ObstacleHeight:
        return {.kind = kind, .label = LabelStyle::Both};
    case Range:
    case ObstacleDistance:
        return {.kind = kind,
                .label = kind == Range ? LabelStyle::Symbol : LabelStyle::Both,
                .offset = {existing.find(kind == Range ? ObstacleDistance : Range) < 0 ? 0 : 0.1}};
    case Point:
        return {.kind = kind, .text = nextLetter(existing), .place = nextPlace(existing)};
    case Text:
        return {.kind = kind, .text = Tr::tr("Text"), .offset = {0.75, 0.25 - stagger}};
    case Arrow:
        return {.kind = kind, .offset = {0.9 - stagger, 0.25}, .tip = {0.9 - stagger, 0.15}};
    default:
        return {.kind = kind};
    }
}

void setAnnotations(Slide& slide, const Annotations& annotations) {
    slide.part<Annotations>() = annotations == Annotations{} ? std::nullopt : std::optional(annotations);
}

} // namespace arcwise
