pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// One aim, with how often it is met.
Rectangle {
    id: card

    component Rate: RowLayout {
        id: rate

        required property color colour
        required property string label
        required property real share

        spacing: 10
        visible: share >= 0

        Words {
            Layout.preferredWidth: 84
            text: rate.label
        }
        Rectangle {
            id: track

            Layout.fillWidth: true
            color: Theme.line
            implicitHeight: 8
            radius: 3

            Rectangle {
                color: rate.colour
                height: 8
                radius: 3
                width: Math.max(rate.share, 0) * track.width
            }
        }
        Words {
            Layout.preferredWidth: 38
            color: Theme.text
            horizontalAlignment: Text.AlignRight
            text: qsTr("%1%").arg(`${Math.round(rate.share * 100)}`)
        }
    }

    required property real directed
    required property DirectorModel director
    required property string gist
    required property int index
    required property string label
    required property string pointer
    required property string sticks
    required property real without

    border.color: pointer === director.aim ? Theme.accent : Theme.line
    color: Theme.panel
    height: body.height + 20
    radius: 8

    TapHandler {
        onTapped: Navigation.go(card.pointer)
    }
    FieldPresenter {
        id: active

        pointer: card.pointer + "/active"
    }
    Column {
        id: body

        spacing: 6
        width: card.width - 24
        x: 12
        y: 10

        RowLayout {
            spacing: 8
            width: body.width

            Tick {
                objectName: "direct " + card.pointer
                text: qsTr("Direct the story towards “%1”").arg(card.label)
                ticked: active.text === "true"
                tip: text

                onClicked: active.toggle()
            }
            Words {
                color: Theme.text
                font: Theme.rowTitle
                text: card.label
                Layout.maximumWidth: body.width / 2
            }
            Words {
                Layout.fillWidth: true
                color: Theme.textMuted
                text: card.gist
            }
            LinkButton {
                glyph: "book"
                objectName: "met " + card.pointer
                text: qsTr("Read one")
                tip: qsTr("Open the first story that meets it in Run")
                visible: card.directed > 0 && !card.director.stale

                onClicked: card.director.view(card.index, false)
            }
        }
        Rate {
            colour: Theme.edge
            label: qsTr("Left alone")
            objectName: "without " + card.pointer
            share: card.without
            width: body.width
        }
        Rate {
            colour: Theme.accent
            label: active.text === "true" ? qsTr("Directed") : qsTr("Not aimed at")
            objectName: "directed " + card.pointer
            share: card.directed
            width: body.width
        }
        Remark {
            color: card.directed === 0 ? Theme.warning : Theme.textMuted
            objectName: "sticks " + card.pointer
            text: card.sticks
        }
        LinkButton {
            glyph: "question-circle"
            objectName: "stuck " + card.pointer
            text: qsTr("Open that story")
            visible: card.sticks !== "" && !card.director.stale

            onClicked: card.director.view(card.index, true)
        }
    }
}
