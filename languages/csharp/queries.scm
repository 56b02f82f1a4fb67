(class_declaration name: (identifier) @definition @own-names)
(struct_declaration name: (identifier) @definition @own-names)
(record_declaration name: (identifier) @definition @own-names)
(interface_declaration name: (identifier) @definition)
(enum_declaration name: (identifier) @definition)
(delegate_declaration name: (identifier) @definition)
(method_declaration name: (identifier) @member)
(property_declaration name: (identifier) @member)
(global_statement (local_function_statement name: (identifier) @member))
(namespace_declaration name: (_) @own-names)
(file_scoped_namespace_declaration name: (_) @own-names)

; Only these members can be in another file and still be named without their class.
((method_declaration name: (identifier) @definition parameters: (parameter_list . (parameter (modifier) @_this)))
  (#eq? @_this "this"))
((class_declaration (modifier) @_partial body: (declaration_list [
    (method_declaration name: (identifier) @definition)
    (property_declaration name: (identifier) @definition)
    (field_declaration (variable_declaration (variable_declarator name: (identifier) @definition)))]))
  (#eq? @_partial "partial"))

; A using line fails for the first part of a namespace that nothing declares.
(namespace_declaration name: [(identifier) @definition (qualified_name (identifier) @definition)])
(file_scoped_namespace_declaration name: [(identifier) @definition (qualified_name (identifier) @definition)])

((enum_declaration name: (identifier) @own-enum) (#eq? @own-enum "@enum@"))

; These calls would reach past one board, so they go to Hooks.cs.
((member_access_expression expression: (_) @hooked name: (identifier) @_name)
  (#any-of? @hooked "Environment" "System.Environment" "global::System.Environment")
  (#eq? @_name "Exit"))
((member_access_expression expression: (_) @hooked name: (identifier) @_name)
  (#any-of? @hooked "Console" "System.Console" "global::System.Console")
  (#any-of? @_name "OpenStandardInput" "OpenStandardOutput"))
((invocation_expression function: (identifier) @bare-input) (#eq? @bare-input "OpenStandardInput"))
((invocation_expression function: (identifier) @bare-output) (#eq? @bare-output "OpenStandardOutput"))

; These leave state outside the assembly. A game's driver never loads it anew, so there they do not count.
([(object_creation_expression type: (_) @lasting) (variable_declaration type: (_) @lasting)]
  (#not-eq? "@kind@" "game") (#match? @lasting "(^|\\.)Thread$"))
((identifier) @lasting
  (#not-eq? "@kind@" "game") (#any-of? @lasting "AppDomain" "AppContext" "SetEnvironmentVariable"))

; These came with C# 14.
(shebang_directive) @dotnet-10
((constructor_declaration name: (identifier) @dotnet-10) (#eq? @dotnet-10 "extension"))
