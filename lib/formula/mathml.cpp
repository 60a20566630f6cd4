#include "formula/mathml.h"

#include "base/tr.h"
#include "formula/printers.h"

namespace arcwise {

namespace {

QString element(const QString& tag, const QString& content, const QString& attributes = {}) {
    return u'<' + tag + attributes + u'>' + content + "</" + tag + u'>';
}

QString token(const QString& tag, const QString& text, const QString& attributes = {}) {
    return element(tag, text.toHtmlEscaped(), attributes);
}

QString upright(const QString& text) {
    return token("mi", text, R"( mathvariant="normal")");
}

QString symbolElement(const QString& symbol) {
    const QString base = symbol.section(u'_', 0, 0);
    const QString index = symbol.section(u'_', 1);
    const QString letter = base.startsWith(u'*') ? token("mi", base.mid(1), R"( mathvariant="bold")")
                                                 : token("mi", base, base.size() > 1 ? R"( mathvariant="italic")" : "");
    if (index.isEmpty())
        return letter;
    const bool isNumber = std::ranges::all_of(index, [](QChar character) { return character.isDigit(); });
    return element("msub", letter + (isNumber                                   ? token("mn", index)
                                     : index.size() == 1 && index[0].isLetter() ? token("mi", index)
                                                                                : token("mtext", index)));
}

QString fenced(const QString& open, const QString& content, const QString& close) {
    const auto fence = [](const QString& sign, const QString& form) {
        return token("mo", sign, R"( fence="true" stretchy="true" form=")" + form + u'"');
    };
    return element("mrow", fence(open, "prefix") + content + fence(close, "postfix"));
}

QString tableRow(const QString& content) {
    return element("mtr", element("mtd", element("mrow", content), R"( columnalign="left")")) + u'\n';
}

/// MathML does not wrap text, so it is split into rows.
QString wordRows(const QString& words, const QString& attributes = {}) {
    constexpr qsizetype width = 70;
    QString rows;
    for (QString rest = words; !rest.isEmpty();) {
        const qsizetype space = rest.size() <= width ? rest.size() : rest.lastIndexOf(u' ', width);
        const qsizetype end = space > 0 ? space : width / 2;
        rows += tableRow(token("mtext", rest.left(end), attributes));
        rest = rest.mid(end).trimmed();
    }
    return rows;
}

QString equationElements(const Equation& equation) {
    QString content = mathMlOf(equation.left);
    for (const Notation& right : equation.rights)
        content += token("mo", equation.sign) + mathMlOf(right);
    return content;
}

QString lineRows(const Line& line, bool open, const Format& format, Moment moment) {
    QString rows;
    for (const Equation& equation : equationsAt(line, format, moment)) {
        const QString content = equationElements(equation);
        QStringList notes;
        if (line.kind == Line::Kind::Numerical)
            notes << u'(' + Tr::tr("numerical") + u')';
        if (rows.isEmpty() && line.number > 0)
            notes << QString("(%1)").arg(line.number);
        if (open && rows.isEmpty())
            notes << reasonOf(line, format);
        rows += tableRow(notes.isEmpty() ? content
                                         : content + R"(<mspace width="2em"/>)" + token("mtext", notes.join(u' ')));
    }
    return line.kind == Line::Kind::Remark ? wordRows(reasonOf(line, format)) : rows;
}

} // namespace

QString mathMlOf(const Notation& notation) {
    using enum Notation::Kind;
    const auto part = [&](size_t index) { return mathMlOf(notation.parts[index]); };
    switch (notation.kind) {
    case Row: {
        QString content;
        for (const Notation& item : notation.parts) {
            QString written = mathMlOf(item);
            if (item.struck)
                written = element("menclose", written, R"( notation="horizontalstrike")");
            content += written;
        }
        return element("mrow", content);
    }
    case Symbol:
        return symbolElement(notation.text);
    case Number:
        return token("mn", notation.text);
    case Word:
        return notation.text == "∫"        ? token("mo", notation.text)
               : notation.text.size() == 1 ? upright(notation.text)
                                           : token("mi", notation.text);
    case Unit:
        return (notation.text == "°" ? "" : R"(<mspace width="0.25em"/>)") + token("mtext", notation.text);
    case Fraction:
        return element("mfrac", part(0) + part(1));
    case Power:
        return element("msup", part(0) + part(1));
    case Radical:
        return element("msqrt", part(0));
    case Brackets:
        return fenced("(", part(0), ")");
    case Column: {
        QString rows;
        for (const Notation& component : notation.parts)
            rows += element("mtr", element("mtd", mathMlOf(component)));
        return fenced("(", element("mtable", rows), ")");
    }
    case Bars:
        return fenced("|", part(0), "|");
    case Conjunction:
        return token("mtext", QChar(QChar::Nbsp) + notation.text + QChar(QChar::Nbsp));
    case Comma:
        return token("mtext", notation.text + u' ');
    default:
        return token("mo", notation.text == "·" ? "⋅" : notation.text);
    }
}

QString mathMlOf(const Derivation& steps, int firstNumber, const Format& format, Moment moment) {
    QString rows;
    for (const Step& step : steps) {
        rows += wordRows(headingOf(step, firstNumber++), R"( mathvariant="bold")") + wordRows(step.why);
        for (const Line& line : step.shownLines())
            rows += lineRows(line, step.open, format, moment);
    }
    return element("math", element("mtable", u'\n' + rows, R"( columnalign="left")"),
                   R"( xmlns="http://www.w3.org/1998/Math/MathML" display="block")") +
           u'\n';
}

QString htmlOf(const std::vector<Phrase>& words) {
    QString html;
    for (const Phrase& phrase : words)
        html += phrase.formula ? element("math", mathMlOf(*phrase.formula)) : phrase.words.toHtmlEscaped();
    return html;
}

QString htmlOf(const Derivation& steps, const Format& format, Moment moment) {
    QString html;
    int number = 0;
    for (const Step& step : steps) {
        QString items;
        for (const Line& line : step.shownLines()) {
            QString content = step.showsWordsOf(line) ? htmlOf(phrasesOf(line, format)) : QString();
            for (const Equation& equation : equationsAt(line, format, moment))
                content += u' ' + element("math", equationElements(equation));
            items += element("li", line.number > 0 ? content + QString(" (%1)").arg(line.number) : content);
        }
        html += token("h2", headingOf(step, ++number)) + (step.why.isEmpty() ? QString() : token("p", step.why)) +
                (items.isEmpty() ? items : element("ol", items));
    }
    return html;
}

} // namespace arcwise
