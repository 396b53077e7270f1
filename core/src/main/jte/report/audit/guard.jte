@param dev.hoodwink.audit.AuditResults results
