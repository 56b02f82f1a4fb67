(program (class_declaration name: (identifier) @definition))
(program (interface_declaration name: (identifier) @definition))
(program (enum_declaration name: (identifier) @definition))
(program (record_declaration name: (identifier) @definition))
(class_body (class_declaration name: (identifier) @member))
(method_declaration name: (identifier) @member)

((enum_declaration name: (identifier) @own-enum) (#eq? @own-enum "@enum@"))
((program (class_declaration name: (identifier) @own-enum)) (#eq? @own-enum "@enum@"))

[(import_declaration) (package_declaration)] @header
(package_declaration [(identifier) (scoped_identifier)] @package ";" @package-end)

; A public class must be in a file of its own name, which the copy is not.
(class_declaration (modifiers "public" @public))
(interface_declaration (modifiers "public" @public))
(enum_declaration (modifiers "public" @public))
(record_declaration (modifiers "public" @public))
(annotation_type_declaration (modifiers "public" @public))
(ERROR "public" @public . ["class" "final"])
(ERROR (modifiers "public" @public) . "class")

(program (class_declaration (modifiers "public") name: (identifier) @public-classes))
(program (class_declaration name: (identifier) @top-classes))

; The ways to System.exit, which would end the driver.
((method_invocation object: (_) @system name: (identifier) @_name)
  (#any-of? @system "System" "java.lang.System") (#eq? @_name "exit"))
((method_reference . (_) @system (identifier) @_name .)
  (#any-of? @system "System" "java.lang.System") (#eq? @_name "exit"))
((import_declaration (scoped_identifier scope: (_) @system name: (identifier) @_name))
  (#eq? @system "java.lang.System") (#eq? @_name "exit"))
((import_declaration (scoped_identifier) @_class (asterisk) ";" @all-of-system)
  (#eq? @_class "java.lang.System"))

; These need JDK 25. A brace too many also leaves methods at the top level, but with an error.
((program (method_declaration name: (identifier) @top-main)) (#eq? @top-main "main"))
(program (ERROR "}") @stray-brace)

; These came with JDK 14 to 16.
[(record_declaration) (switch_rule) (multiline_string_fragment)] @java-16
(instanceof_expression name: (_)) @java-16
