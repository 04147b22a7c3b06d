import QtQuick
import Dramaturg
import Dramaturg.App

// The name or id of a definition. It is taken only when it is finished, because a new id rewrites every use.
Column {
    id: box

    property color fill: Theme.panel
    property alias font: field.font
    property bool framed: ofId
    // Changes the id, where the title would be the name.
    property bool ofId: false
    required property string pointer
    property string refusal
    readonly property string stored: ofId ? heading.identifier : heading.title

    function commit(): void {
        if (field.text !== stored) {
            const wish = field.text;
            field.text = stored;
            refusal = ofId ? Commands.rename(pointer, wish) : Commands.retitle(pointer, wish);
        }
    }
    function begin(): void {
        field.forceActiveFocus();
        field.selectAll();
    }

    spacing: 4

    onStoredChanged: {
        field.text = stored;
        refusal = "";
    }

    Heading {
        id: heading

        pointer: box.pointer

        onSought: {
            if (!box.ofId)
                box.begin();
        }
    }
    FieldPresenter {
        id: identifier

        pointer: box.pointer + "/id"
    }
    Connections {
        function onSettling(): void {
            box.commit();
        }

        target: Editor
    }
    Field {
        id: field

        fill: box.fill
        implicitHeight: Math.max(26, contentHeight + 6)
        objectName: (box.ofId ? "id " : "title ") + box.pointer
        outlined: box.framed || hovered
        width: box.width
        Accessible.name: box.ofId ? qsTr("Id") : qsTr("Name")

        Keys.onEscapePressed: text = box.stored
        Keys.onPressed: event => event.accepted = Editor.takeKey(event.key, event.modifiers)
        onEditingFinished: box.commit()
    }
    Words {
        color: Theme.error
        leftPadding: 8
        objectName: "refusal"
        text: box.refusal
        visible: text !== ""
        width: box.width
        wraps: true
    }
    TroubleLine {
        trouble: identifier.trouble
        visible: !box.ofId && trouble.message !== ""
        width: box.width

        onFixRequested: identifier.fix()
    }
}
