import QtQuick
import Dramaturg
import Dramaturg.App

// What a world needs before anything can happen in it. It is there until the world has a verb.
Column {
    id: steps

    component Step: Row {
        id: step

        required property string list
        required property string name
        required property string why

        spacing: 8

        FieldPresenter {
            id: field

            pointer: step.list
        }
        LinkButton {
            glyph: field.count > 0 ? "check2" : "plus"
            objectName: "first " + step.list
            text: step.name

            onClicked: Commands.add(step.list)
        }
        Words {
            anchors.verticalCenter: parent.verticalCenter
            color: Theme.textMuted
            text: step.why
        }
    }

    bottomPadding: 16
    spacing: 4
    visible: verbs.count === 0

    FieldPresenter {
        id: verbs

        pointer: "/verbs"
    }
    Words {
        bottomPadding: 4
        color: Theme.text
        font: Theme.headline
        text: qsTr("A story needs three things.")
    }
    Step {
        list: "/stages"
        name: qsTr("A stage")
        why: qsTr("somewhere for it to happen")
    }
    Step {
        list: "/actors"
        name: qsTr("An actor")
        why: qsTr("or better, two")
    }
    Step {
        list: "/verbs"
        name: qsTr("A verb")
        why: qsTr("something that they can do")
    }
    Row {
        spacing: 8
        topPadding: 8

        LinkButton {
            glyph: "magic"
            objectName: "socialKit"
            text: qsTr("Or start from the social kit")

            onClicked: Commands.addSocialKit()
        }
        Words {
            anchors.verticalCenter: parent.verticalCenter
            color: Theme.textMuted
            text: qsTr("people who confide, quarrel, steal, lie and make up")
        }
    }
}
