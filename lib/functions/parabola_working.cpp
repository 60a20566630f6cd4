// The working for a parabola: its three forms, its vertex, its transformations, and its equation from points.
#include "base/tr.h"
#include "formula/tidy.h"
#include "functions/working.h"

namespace arcwise::graphs {
namespace {

/// One step from y = x² towards a parabola.
struct Transformation {
    Quadratic result;
    Reason reason;
    Hue hue;
};

std::vector<Transformation> transformationsTo(const Quadratic& q, const Spelling& spelling) {
    std::vector<Transformation> steps;
    const auto moveTo = [&](const Exact& a, const Exact& x, const Exact& y, Hue hue, const Reason& reason) {
        const Quadratic now(Polynomial({a * x * x + y, a * x * -2, a}));
        if (steps.empty() || (now.polynomial() - steps.back().result.polynomial()).degree() >= 0)
            steps.push_back({now, reason, hue});
    };
    const Exact x = q.vertexX();
    const Exact y = q.vertexY();
    moveTo(1, 0, 0, Hue::Muted, {Tr::tr("Start from the basic parabola")});
    moveTo(abs(q.a), 0, 0, Hue::Horizontal,
           {Tr::tr("Stretch vertically, with scale factor %1"), {spelling.number(abs(q.a))}});
    moveTo(q.a, 0, 0, Hue::Vertical, {Tr::tr("Reflect in the horizontal axis")});
    moveTo(q.a, x, 0, Hue::Angle,
           {x.sign() > 0 ? Tr::tr("Translate by %1 to the right") : Tr::tr("Translate by %1 to the left"),
            {spelling.number(abs(x))}});
    moveTo(q.a, x, y, Hue::Velocity,
           {y.sign() > 0 ? Tr::tr("Translate by %1 upwards") : Tr::tr("Translate by %1 downwards"),
            {spelling.number(abs(y))}});
    return steps;
}

Scene parabolaScene(const Spelling& spelling, const Transformation& step, int dash) {
    const Quadratic& q = step.result;
    Mark curve = curveMark({.formula = spelling.vertexForm(q)}, step.hue);
    curve.dash = dash;
    return {{curve, {.points = {{q.vertexX().value(), q.vertexY().value()}}, .hue = step.hue}}};
}

void fromVertexAndPoint(Sheet& sheet, const Expr& name, const Point& vertex, const Point& other, const Quadratic& q) {
    const Expr a = sheet.coefficient(u'a', q.a);
    const Exact run = other.x - vertex.x;
    const Expr form = sheet.plus(a * square(sheet.factor(vertex.x)), vertex.y);
    sheet.equate(name, form, {Tr::tr("The vertex form, with the given vertex")});
    sheet.equate(sheet.number(other.y), substituted(form, other.x, sheet), {Tr::tr("Substitute the other point")});
    sheet.equate(sheet.times(run * run, a), sheet.number(other.y - vertex.y), {Tr::tr("Simplify")});
    sheet.equate(a, sheet.number(q.a), {Tr::tr("Divide both sides by %1"), {sheet.number(run * run)}});
    sheet.equate(name, sheet.vertexForm(q), {Tr::tr("Substitute into the vertex form")});
    sheet.equate(name, sheet.polynomial(q.polynomial()), {Tr::tr("Expand, and write in descending powers")});
}

void fromThreePoints(Sheet& sheet, const Expr& name, const std::vector<Point>& points, const Polynomial& p) {
    const Expr a = sheet.coefficient(u'a', p[2]);
    const Expr b = sheet.coefficient(u'b', p[1]);
    const Expr c = sheet.coefficient(u'c', p[0]);
    const Expr& x = sheet.variable;
    sheet.write({{{name, a * square(x) + b * x + c}}}, {Tr::tr("The standard form")}, Line::Purpose::Formula);
    for (const Point& point : points)
        sheet.equate(sheet.plus(sheet.plus(sheet.times(point.x * point.x, a), point.x, b), 1, c), sheet.number(point.y),
                     {Tr::tr("Substitute the point %1"), {tuple({sheet.number(point.x), sheet.number(point.y)})}});
    const Point& first = points[0];
    const auto slopeTo = [&](const Point& point) { return (point.y - first.y) / (point.x - first.x); };
    for (const size_t i : {1U, 2U}) {
        const Point& point = points[i];
        sheet.equate(sheet.plus(sheet.times(point.x * point.x - first.x * first.x, a), point.x - first.x, b),
                     sheet.number(point.y - first.y),
                     {i == 1 ? Tr::tr("Subtract the first equation from the second")
                             : Tr::tr("Subtract the first equation from the third")});
        sheet.equate(sheet.plus(sheet.times(point.x + first.x, a), 1, b), sheet.number(slopeTo(point)),
                     {Tr::tr("Divide both sides by %1"), {sheet.number(point.x - first.x)}});
    }
    // Two points that are opposite each other give b at once.
    if ((points[1].x + first.x).isZero() || (points[2].x + first.x).isZero()) {
        sheet.equate(a, sheet.number(p[2]), {Tr::tr("Substitute into an equation in %1 and %2"), {a, b}});
    } else {
        sheet.equate(sheet.times(points[2].x - points[1].x, a), sheet.number(slopeTo(points[2]) - slopeTo(points[1])),
                     {Tr::tr("Subtract those two results, to eliminate %1"), {b}});
        sheet.equate(a, sheet.number(p[2]),
                     {Tr::tr("Divide both sides by %1"), {sheet.number(points[2].x - points[1].x)}});
        sheet.equate(b, sheet.number(p[1]), {Tr::tr("Substitute into an equation in %1 and %2"), {a, b}});
    }
    sheet.equate(c, sheet.number(p[0]), {Tr::tr("Substitute into the first equation")});
    sheet.equate(name, sheet.polynomial(p), {Tr::tr("Substitute into the standard form")});
}

} // namespace

void writeThreeForms(Sheet& sheet, const Expr& name, const Quadratic& q) {
    const auto writeForm = [&](const Expr& form, const Reason& reason) {
        const size_t before = sheet.steps().back().lines.size();
        sheet.equate(name, form, reason);
        if (sheet.steps().back().lines.size() == before)
            sheet.remark(reason);
    };
    writeForm(sheet.polynomial(q.polynomial()), {Tr::tr("Standard form: the intercept is %1"), {sheet.number(q.c)}});
    writeForm(sheet.vertexForm(q), {Tr::tr("Vertex form: the vertex is %1"),
                                    {tuple({sheet.number(q.vertexX()), sheet.number(q.vertexY())})}});
    const std::vector<Exact> roots = q.polynomial().roots();
    if (const std::optional<Expr> factored = sheet.factoredForm(q))
        writeForm(*factored, {roots.size() == 1 ? Tr::tr("Factored form: %1 is a repeated root")
                                                : Tr::tr("Factored form: the roots are %1 and %2"),
                              {sheet.number(roots.front()), sheet.number(roots.back())}});
    else
        sheet.remark({Tr::tr("There is no factored form, because there are no real roots")});
}

void completeSquare(Sheet& sheet, const Expr& name, const Curve& curve) {
    const Quadratic q = curve.quadratic().value();
    const Exact half = -q.vertexX();
    const Expr squared = square(sheet.factor(q.vertexX()));
    sheet.equate(name, tidy(curve.formula), {Tr::tr("The function")});
    if (!isWrittenAlike(tidy(curve.formula), tidy(sheet.vertexForm(q)))) {
        sheet.equate(name, sheet.polynomial(q.polynomial()), {Tr::tr("Expand, and write in descending powers")});
        if (!half.isZero()) {
            sheet.equate(name, sheet.plus(sheet.times(q.a, sheet.polynomial({{0, q.b / q.a, 1}})), q.c),
                         {Tr::tr("Take the factor %1 out of the terms in %2"), {sheet.number(q.a), sheet.variable}});
            sheet.equate(
                name, sheet.plus(sheet.times(q.a, sheet.plus(squared, -half * half)), q.c),
                {Tr::tr("Half of the coefficient of %1 is %2. Square the bracket, and subtract the extra square"),
                 {sheet.variable, sheet.number(half)}});
            sheet.equate(name, sheet.plus(sheet.plus(sheet.times(q.a, squared), -q.a * half * half), q.c),
                         {Tr::tr("Multiply out the outer bracket")});
            sheet.equate(name, sheet.vertexForm(q), {Tr::tr("Collect the constants")});
        }
    }
    sheet.remark({q.a.sign() > 0 ? Tr::tr("The square has a positive coefficient, so the vertex %1 is a minimum")
                                 : Tr::tr("The square has a negative coefficient, so the vertex %1 is a maximum"),
                  {tuple({sheet.number(q.vertexX()), sheet.number(q.vertexY())})}});
}

void writeTransformations(Sheet& sheet, const Expr& name, const Quadratic& q) {
    const std::vector<Transformation> steps = transformationsTo(q, sheet);
    for (size_t i = 0; i < steps.size(); ++i) {
        sheet.equate(name, sheet.vertexForm(steps[i].result), steps[i].reason);
        Scene scene = i > 0 ? parabolaScene(sheet, steps[i - 1], 1) : Scene{};
        scene.append(parabolaScene(sheet, steps[i], 0));
        if (i > 0 && scene.marks[1].points != scene.marks[3].points)
            scene.add({.shape = Shape::Arrow,
                       .points = {scene.marks[1].points[0], scene.marks[3].points[0]},
                       .hue = Hue::Force});
        sheet.draw(scene);
    }
}

Scene transformationsScene(const Spelling& spelling, const Expr& name, const Quadratic& q) {
    std::vector<Transformation> steps = transformationsTo(q, spelling);
    steps.pop_back();
    Scene scene;
    for (const Transformation& step : steps) {
        Mark curve = parabolaScene(spelling, step, 1).marks[0];
        curve.caption.figures = sharedSides({name, spelling.vertexForm(step.result)});
        curve.isAnswer = true;
        scene.add(curve);
    }
    return scene;
}

void findParabolaThroughPoints(Sheet& sheet, const Analysis& analysis) {
    const Expr name = analysis.graph->nameOf(analysis.graph->curves[0]);
    const std::vector<Point>& points = analysis.points;
    const size_t vertex = analysis.graph->points[0].isVertex() ? 0 : 1;
    if (points.size() == 3)
        fromThreePoints(sheet, name, points, analysis.curves[0].polynomial.value_or(Polynomial()));
    else if (const std::optional<Quadratic> q = analysis.curves[0].quadratic())
        fromVertexAndPoint(sheet, name, points[vertex], points[1 - vertex], *q);
    else
        sheet.remark({Tr::tr("The other point is level with the vertex, so there is no such parabola")});
}

} // namespace arcwise::graphs
