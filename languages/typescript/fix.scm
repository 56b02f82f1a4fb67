; These are added to JavaScript's.
[(type_annotation) (type_alias_declaration) (interface_declaration) (enum_declaration) (literal_type)] @fixed
