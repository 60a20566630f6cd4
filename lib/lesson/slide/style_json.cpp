#include "lesson/slide/style_json.h"

#include "base/tr.h"

namespace arcwise {
namespace {

using ScalePart = std::pair<const char*, std::optional<double> AxisScale::*>;
constexpr std::array<ScalePart, 3> kScaleParts{
    {{"from", &AxisScale::low}, {"to", &AxisScale::high}, {"step", &AxisScale::step}}};

AxisStyle readAxis(const JsonCursor& json) {
    json.keys({"from", "to", "step", "title"});
    AxisStyle axis{.title = readTitle(json["title"])};
    for (const auto& [key, part] : kScaleParts)
        if (json[key])
            axis.scale.*part = json[key].number({-1e30, 1e30});
    if (const Failure failure = axis.scale.check())
        json.fail(failure->message);
    return axis;
}

QJsonObject axisJson(const AxisStyle& axis) {
    QJsonObject json;
    for (const auto& [key, part] : kScaleParts)
        if (axis.scale.*part)
            json[key] = *(axis.scale.*part);
    if (!axis.title.isEmpty())
        json["title"] = axis.title;
    return json;
}

PictureStyle readStyle(const JsonCursor& json) {
    json.keys({"x", "y", "title", "grid", "legend", "hide_axes"});
    PictureStyle style{.x = readAxis(json["x"]),
                       .y = readAxis(json["y"]),
                       .title = readTitle(json["title"]),
                       .grid = json["grid"] ? static_cast<Grid>(json["grid"].choice(gridNames())) : Grid::Major,
                       .axesHidden = json["hide_axes"].flag()};
    json["legend"].keys({"across", "down"});
    if (const JsonCursor place = json["legend"])
        style.legend = Vec3{place["across"].number({0, 1}), place["down"].number({0, 1})};
    return style;
}

QJsonObject styleJson(const PictureStyle& style) {
    QJsonObject json{
        {"x", axisJson(style.x)}, {"y", axisJson(style.y)}, {"grid", gridNames()[static_cast<int>(style.grid)]}};
    if (!style.title.isEmpty())
        json["title"] = style.title;
    if (style.legend)
        json["legend"] = QJsonObject{{"across", style.legend->x}, {"down", style.legend->y}};
    if (style.axesHidden)
        json["hide_axes"] = true;
    return json;
}

} // namespace

Failure checkTitleLength(const QString& text) {
    if (text.size() > kMostTitleCharacters)
        return invalid(Tr::tr("The text is longer than the limit of %1 characters.").arg(kMostTitleCharacters));
    return {};
}

QString readTitle(const JsonCursor& json) {
    if (const Failure failure = checkTitleLength(json.text()))
        json.fail(failure->message);
    return json.text();
}

QStringList runStyleKeys() {
    return {"colour", "line", "markers"};
}

RunStyle readRunStyle(const JsonCursor& json) {
    RunStyle style;
    if (json["colour"])
        style.hue = static_cast<Hue>(json["colour"].choice(colourNames()));
    if (json["line"])
        style.dash = json["line"].choice(dashNames());
    if (json["markers"])
        style.marker = static_cast<MarkerShape>(json["markers"].choice(markerNames()));
    return style;
}

void writeRunStyle(const RunStyle& style, QJsonObject& json) {
    if (style.hue)
        json["colour"] = colourNames()[static_cast<int>(*style.hue)];
    if (style.dash)
        json["line"] = dashNames()[*style.dash];
    if (style.marker != MarkerShape::None)
        json["markers"] = markerNames()[static_cast<int>(style.marker)];
}

void readStyles(const JsonCursor& json, Slide& slide) {
    const JsonCursor styles = json["styles"];
    for (const QString& id : styles.keys(pictureIds(slide.model(), styles.anyKeys())))
        slide.display.styles[id] = readStyle(styles[id]);
    // A name is kept while its curve is off the slide, so any key is allowed.
    const JsonCursor names = json["curve_names"];
    for (const QString& id : names.keys(names.anyKeys().mid(0, 100)))
        slide.display.curveNames[id] = readTitle(names[id]);
    json["run"].keys(runStyleKeys() << "label");
    slide.ownRun = {readTitle(json["run"]["label"]), readRunStyle(json["run"])};
}

void writeStyles(const Slide& slide, QJsonObject& json) {
    const SlideDisplay& display = slide.display;
    QJsonObject run{{"label", slide.ownRun.label}};
    writeRunStyle(slide.ownRun.style, run);
    if (slide.ownRun != OwnRun{})
        json["run"] = run;
    QJsonObject styles;
    for (const auto& [id, style] : display.styles.asKeyValueRange())
        styles[id] = styleJson(style);
    if (!styles.isEmpty())
        json["styles"] = styles;
    QJsonObject names;
    for (const auto& [id, name] : display.curveNames.asKeyValueRange())
        names[id] = name;
    if (!names.isEmpty())
        json["curve_names"] = names;
}

} // namespace arcwise
