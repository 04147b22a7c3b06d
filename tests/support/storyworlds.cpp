#include "tests/support/storyworlds.h"

#include <QRegularExpression>

namespace dramaturg::testing {
namespace {

QString opening(QString word) {
    static const QRegularExpression number("^-?[0-9.]+$");
    if (word.startsWith('\'')) {
        return QString(R"(<token Label="TextConstant" Arg="%1">)").arg(word.mid(1).chopped(1).toHtmlEscaped());
    }
    if (word.startsWith('$')) {
        return QString(R"(<token Parameter="true" Arg="%1">)").arg(word.mid(1));
    }
    const QStringList parts = (number.match(word).hasMatch() ? "BNumber:" + word : word).split(':');
    return parts.size() > 1 ? QString(R"(<token Label="%1Constant" Arg="%2">)").arg(parts[0], parts[1])
                            : QString(R"(<token Label="%1">)").arg(word.replace('<', '(').replace('>', ')'));
}

QString tokens(const QString& script) {
    static const QRegularExpression piece(R"('[^']*'|[^ (),][^(),]*\(?|\))");
    QString xml;
    for (const QRegularExpressionMatch& match : piece.globalMatch(script)) {
        if (const QString word = match.captured(); word == ")") {
            xml += "</token>";
        } else {
            xml += word.endsWith('(') ? opening(word.chopped(1)) : opening(word) + "</token>";
        }
    }
    return xml;
}

QString rooted(const QString& element, const QString& root, const QString& script) {
    return QString("<%1>%2</%1>\n").arg(element, tokens(root + "(" + script + ")"));
}

QString closed(const QStringList& elements, const QString& tag) {
    return elements.isEmpty() ? "" : elements.join(tag) + tag;
}

QString actor(const QString& label, const QString& stage, double niceness, const QString& more = {}) {
    return QString(
               R"(<actor Label="%1"><attributes><attribute Name="location">%2</attribute><attribute Name="Nasty_Nice">%3</attribute>%4</attributes></actor>)")
               .arg(label, stage, QString::number(niceness), more) +
           "\n";
}

} // namespace

Stw& Stw::verb(const QString& label, const QString& sockets, const QString& attributes) {
    verbs_ << QString("<verb Label=\"%1\" %2>\n").arg(label.toHtmlEscaped(), attributes);
    int index = 0;
    for (const QString& socket : ("Subject Verb " + sockets).split(' ', Qt::SkipEmptyParts)) {
        with(QString(R"(<socket Index="%1" Type="%2" %3></socket>)")
                 .arg(index++)
                 .arg(socket.section(':', 0, 0), socket.section(':', 1)));
    }
    return *this;
}

Stw& Stw::with(const QString& xml) {
    verbs_.last() += xml + "\n";
    return *this;
}

Stw& Stw::does(const QString& script) { return with("<script>" + tokens(script) + "</script>"); }

Stw& Stw::aborts(const QString& script) { return with(rooted("abort", "AbortIf", script)); }

Stw& Stw::words(int socket, const QString& script, const QString& suffix) {
    QString& xml = verbs_.last();
    xml.insert(xml.indexOf("</socket>", xml.indexOf(QString("<socket Index=\"%1\"").arg(socket))),
               rooted("script", "WordsocketText", script) + rooted("suffix", "WordsocketText", "'" + suffix + "'"));
    return *this;
}

Stw& Stw::role(const QString& label, const QString& test) {
    roles_ << "<role>" + rooted("assumeRoleIf", "AssumeRoleIf", test);
    return with(QString(R"(<rolelink Index="%1" Label="%2"/>)").arg(roles_.size() - 1).arg(label));
}

Stw& Stw::role(int index) { return with(QString(R"(<rolelink Index="%1" Label="shared"/>)").arg(index)); }

Stw& Stw::feels(const QString& script) {
    roles_.last() += "<script>" + tokens(script) + "</script>\n";
    return *this;
}

Stw& Stw::option(const QString& verb, const QString& inclination) {
    roles_.last() += QString("<optionlink Index=\"%1\"/>\n").arg(options_.size());
    options_ << QString("<option Label=\"%1\">").arg(verb) + rooted("desirable", "Desirable", inclination);
    return *this;
}

Stw& Stw::fills(int socket, const QString& acceptable, const QString& desirable) {
    options_.last() += QString("<socketSpecs Index=\"%1\">").arg(socket) + rooted("script", "Acceptable", acceptable) +
                       rooted("script", "Desirable", desirable) + "</socketSpecs>\n";
    return *this;
}

Stw& Stw::defines(const QString& label, const QString& parameterTypes, const QString& script) {
    operators_ += QString(R"(<customOperator Label="%1" Type="BNumber">)").arg(label);
    for (const QString& type : parameterTypes.split(' ', Qt::SkipEmptyParts)) {
        operators_ += QString(R"(<parameter Label="the%1" Type="%1"/>)").arg(type);
    }
    operators_ += rooted("body", "Returned value", script) + "</customOperator>\n";
    return *this;
}

QByteArray Stw::bytes() const {
    const QString actors =
        actor("Fate", "nowhere", 0) +
        actor(
            "Ann", "the hall", 0.5,
            R"(<attribute Name="female">true</attribute><attribute Name="image">ann.png</attribute><attribute Name="Nasty_NiceWeight">0.25</attribute>)") +
        actor("Bo", "the hall", -0.4, R"(<attribute Name="Short_Tall">0.7</attribute>)") + actor("Cy", "the hall", 0.8);
    return QString(R"(<?xml version="1.0" encoding="UTF-8"?>
<dictionary inactivityTimeout="15">
<dictionaryVersion Label="0.939"/>
<copyright>© The tests</copyright>
<outerTraits><attribute Label="Nasty_Nice" visible="false"/><attribute Label="Short_Tall" visible="true"/></outerTraits>
<actorSet>%1</actorSet>
<pValueSet><pValues OfWhom="Ann"><AboutWhom Label="Cy"><attribute Name="pNasty_Nice">-0.3</attribute><attribute Name="cNasty_Nice">0.6</attribute></AboutWhom></pValues></pValueSet>
<propSet><prop Label="cup"><owner>Bo</owner><carried>true</carried></prop></propSet>
<stageSet><stage Label="the hall"/><stage Label="the yard"><xCoord>0.03</xCoord></stage></stageSet>
<customOperatorSet>%2</customOperatorSet>
<optionSet>%3</optionSet>
<roleSet>%4</roleSet>
<categorySet><category Label="Small talk">%5</category></categorySet>
</dictionary>
)")
        .arg(actors, operators_, closed(options_, "</option>\n"), closed(roles_, "</role>\n"),
             closed(verbs_, "</verb>\n"))
        .toUtf8();
}

} // namespace dramaturg::testing
